"""Who is where, who belongs to what, maps, and who knows whom."""
