"""Links to Facebook and Instagram. Only the account's own clips can be found from one."""

import re
from typing import NamedTuple

_REST = r"(?![\w.-])(?P<rest>[!-~]*)"
_START = r"(?<![A-Za-z0-9.@/-])(?:https?://)?(?:(?:www|m|web|business)\.)?"
_HOSTS = {
    "facebook": re.compile(_START + r"(?:facebook\.com|fb\.com|fb\.watch)" + _REST, re.A | re.I),
    "instagram": re.compile(_START + r"(?:instagram\.com|instagr\.am)" + _REST, re.A | re.I),
}
_CLIP = re.compile(
    r"/(?:videos/(?:[^/?]+/)?|reels?/|posts/|p/|tv/)(?P<path>[\w-]+)(?=/?(?:[?#).,]|$))"
    r"|[?&](?:v|story_fbid|fbid)=(?P<query>\w+)",
    re.ASCII,
)
_SHARED = re.compile(r"fb\.watch/|\.com/share/", re.IGNORECASE)
_ACCOUNT = re.compile(r"[?&]id=(\d+)|^/people/[^/]+/(\d+)|^/([\w.-]+)", re.ASCII)


class Target(NamedTuple):
    clip: str | None
    """Its number or short code."""
    account: str | None
    is_shared: bool
    """From the Share button. Nothing says what such a link leads to."""


def target_in(platform: str, text: str) -> Target | None:
    if not (link := _HOSTS[platform].search(text)):
        return None
    clip, account = _CLIP.search(link["rest"]), None
    if found := list(_ACCOUNT.finditer(link["rest"])):
        account = next(filter(None, found[-1].groups())).casefold()
    return Target(clip and (clip["path"] or clip["query"]), account, bool(_SHARED.search(link[0])))


def leads_to(platform: str, target: Target, key: str, address: str) -> bool:
    own = target_in(platform, address)
    return bool(target.clip) and target.clip in (key.rpartition("_")[2], own and own.clip)
