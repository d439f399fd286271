"""The clipfaq command."""
