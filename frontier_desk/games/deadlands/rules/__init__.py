"""The rules that hold for any hero."""
