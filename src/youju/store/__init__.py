"""Youju's own tables."""
