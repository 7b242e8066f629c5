"""Work that nobody asks for each time: reports, alerts and reminders."""
