"""The metric registry: definitions, their versions, and the queries that they become."""
