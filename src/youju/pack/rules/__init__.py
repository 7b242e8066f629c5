"""Contracts, drafted from rules in constrained Chinese. Only what the pack itself defines is understood."""
