"""The operations. The command line and the chat call the same ones."""
