"""The steps of one turn, one file each. `steps.py` reads as the list of them."""
