"""What people touch: the Telegram chat, the command line and the demo."""
