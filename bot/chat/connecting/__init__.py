"""Each platform's conversation about its key and sign-in: the only screens that know its name."""

from bot.chat.connecting import youtube
from bot.chat.connecting.youtube import take_oauth_client
from jobs.install import Install
from jobs.platforms.meta.access import renew_instagram

__all__ = ["keep_signed_in", "take_oauth_client"]


def keep_signed_in(install: Install) -> None:
    youtube.keep_signed_in(install)
    renew_instagram(install)
