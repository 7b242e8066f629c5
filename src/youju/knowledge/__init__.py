"""Documents, and answers that cite them."""
