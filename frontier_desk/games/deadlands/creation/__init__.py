"""Making a hero: the deal, the budgets, the prices and the to-do list."""
