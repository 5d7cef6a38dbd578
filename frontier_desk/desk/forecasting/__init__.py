"""Playing a fight many times over in other processes, and balancing it by the result."""
