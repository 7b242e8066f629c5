"""Small, independent rules over a pack's content. Each reports to one `Faults` and carries on."""
