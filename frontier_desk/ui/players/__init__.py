"""What players look at. It draws `desk.players.values`, and can reach nothing else."""
