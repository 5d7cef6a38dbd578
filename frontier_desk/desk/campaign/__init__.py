"""What a campaign holds: its cast, journal, fights, rules, trash and history."""
