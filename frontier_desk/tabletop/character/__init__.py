"""A character under a campaign's rules: its ledger, prerequisites and problems."""
