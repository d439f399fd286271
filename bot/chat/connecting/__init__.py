"""Each platform's conversation about its key and sign-in: the only screens that know its name."""

from bot.chat.connecting.youtube import keep_signed_in, take_oauth_client

__all__ = ["keep_signed_in", "take_oauth_client"]
