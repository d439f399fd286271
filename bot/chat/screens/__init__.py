"""Screens only read. One that a command or a button opens directly is registered here too."""
