"""The only code that touches the customer's database."""
