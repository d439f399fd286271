"""Keeping the bot up through the system's own service manager."""
