"""From a sentence to an intent, with no database and no language model."""
