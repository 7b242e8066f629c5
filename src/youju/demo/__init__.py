"""A pack's sample business: its data, and a backend that changes it."""
