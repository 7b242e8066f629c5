def remind(call):
    """The call itself is the record."""
