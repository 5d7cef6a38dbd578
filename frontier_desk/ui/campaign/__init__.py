"""The rail, the roster, instant NPCs, the journal and the trash."""
