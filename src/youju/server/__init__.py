"""The HTTP way in. It translates, and holds no rule."""
