"""The roller's forms for the rolled actions, and the buttons that follow each roll."""
