"""What can be done in a gunfight, as plain values that know no buttons."""
