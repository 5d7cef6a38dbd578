"""PDF pages from blocks, through reportlab. Always black on white."""
