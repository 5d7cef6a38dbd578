"""What controls paint with: shapes, emblems, portraits, maps and props."""
