"""The built-in packs. They are data, apart from the code that builds their demos."""
