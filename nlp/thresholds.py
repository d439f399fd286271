"""How likely an answer must be to be right before the bot acts on it."""

SUGGEST = 0.8
SHOW_TO_VIEWER = 0.88
AUTO_REPLY = 0.97
