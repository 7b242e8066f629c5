"""Actions under contract. `desk.Desk` is the way in."""
