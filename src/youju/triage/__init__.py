"""Records get a label from their tenant's labelled history: by a contract where that is sure, and else by a person."""
