"""From a pack's SQL over objects to one role's SQL over the customer's tables."""
