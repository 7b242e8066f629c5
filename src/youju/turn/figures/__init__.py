"""A tool that asks for metrics: what it reads, how that is said, and how it is drawn."""
