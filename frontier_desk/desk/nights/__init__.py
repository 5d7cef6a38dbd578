"""Game nights: the one that is under way, its threads and recap, closing it, and the purse."""
