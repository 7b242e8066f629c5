"""What tests share: real database servers, a sample business in them, and a way to talk to it."""
