"""How `Classifier` scores a text, and how those scores are learnt."""
