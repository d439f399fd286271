"""Each platform's conversation about its key and sign-in: the only screens that know its name."""

from bot.chat.connecting.youtube import key_guide, take_oauth_client

__all__ = ["key_guide", "take_oauth_client"]
