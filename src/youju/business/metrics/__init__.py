"""Metrics read under one asker's scope: over periods, by dimension, and split into the causes of a change."""
