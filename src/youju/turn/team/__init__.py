"""Which agent takes a request, what it is told by the one before, and whom it consults."""
