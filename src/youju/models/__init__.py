"""Language models, their budgets, and the sentence encoder."""
