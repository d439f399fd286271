"""The whole loop with no account."""
