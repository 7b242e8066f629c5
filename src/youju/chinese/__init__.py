"""Chinese dates, clock times and numbers, as people say them. It knows nothing of packs."""
