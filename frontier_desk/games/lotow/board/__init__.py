"""The fight board. Distances stay on the real table; the board keeps everything else."""
