"""The forecast on a fight board, its dialogs, and a duel between two sheets."""
