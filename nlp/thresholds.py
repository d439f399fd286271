"""How likely an answer must be to be right before the bot acts on it."""

SUGGEST = 0.85
SHOW_TO_VIEWER = 0.9
AUTO_REPLY = 0.97
