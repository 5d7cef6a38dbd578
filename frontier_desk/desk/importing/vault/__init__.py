"""A folder of notes, brought into a campaign as pages and characters."""
