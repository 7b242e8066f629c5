"""Cases, scenarios and scores. It is handed a way to run turns."""
