"""What the campaign book says, gathered from an export."""
