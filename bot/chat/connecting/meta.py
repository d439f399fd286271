"""Facebook's and Instagram's steps on the checklist. A message with a token has been deleted."""

from functools import partial

from bot.chat.actions import Where, handles
from bot.chat.markup import joined, shortened
from bot.chat.screen import Screen, button, say
from bot.chat.screens.checklist import Part, Step, checklist, joins
from bot.chat.screens.parts import BUTTON_CHARACTERS
from bot.chat.turn import Turn
from jobs.errors import RefusedError, existing
from jobs.ingest import watching
from jobs.platforms.errors import PlatformError, Trouble
from jobs.platforms.meta import access
from jobs.platforms.meta.access import FACEBOOK, INSTAGRAM
from jobs.platforms.meta.platform import PLATFORMS
from jobs.upkeep import erasing

_PAGES_OFFERED = 20


def _part(platform: str, turn: Turn) -> Part:
    words, found = turn.words, access.standing(turn.install, platform)
    account, is_good = found.account, bool(found.account) and not found.has_lapsed
    token = (
        words("step-token")
        if not account
        else words("step-signed-in" if is_good else "step-sign-in-again", account=account.name)
    )
    offers = [
        button(words("button-new-token"), "token_guide", platform),
        button(words("button-disconnect"), "confirm_disconnect", platform),
    ]
    return Part(
        [
            Step(token, is_good, partial(token_guide, platform=platform)),
            Step(
                words("step-comments-come"),
                bool(account) and not found.why_blind,
                partial(_blind_guide, platform, found.why_blind),
            ),
            Step(words("step-watch"), found.is_watching, partial(_watch_guide, platform)),
        ],
        buttons=[offers] if account else [],
    )


joins(FACEBOOK)(partial(_part, FACEBOOK))
joins(INSTAGRAM)(partial(_part, INSTAGRAM))


@handles(tap=True, where=Where.PRIVATE)
def token_guide(turn: Turn, platform: str) -> Screen:
    permissions = ", ".join([*access.PAGE_PERMISSIONS, "business_management"])
    return say(
        turn.words(f"{platform}-guide", permissions=permissions),
        buttons=[[button(turn.words("button-pages"), "send_pages")]],
    )


@handles(message=True, where=Where.PRIVATE, secret=access.FACEBOOK_TOKEN)
def take_facebook_token(turn: Turn) -> Screen:
    pages = access.pages_granted(turn.install, turn.text)
    if len(pages) == 1:
        return choose_page(turn, pages[0].channel_id)
    rows = [
        [button(shortened(page.name, BUTTON_CHARACTERS), "choose_page", page.channel_id)]
        for page in pages[:_PAGES_OFFERED]
    ]
    return say(turn.words("choose-page"), buttons=rows)


@handles(tap=True, where=Where.PRIVATE)
def choose_page(turn: Turn, page_id: str) -> Screen:
    access.connect_page(turn.install, page_id)
    return _connected(turn, FACEBOOK, turn.words("facebook-check-published"))


@handles(message=True, where=Where.PRIVATE, secret=access.INSTAGRAM_TOKEN)
def take_instagram_token(turn: Turn) -> Screen:
    access.connect_instagram(turn.install, turn.text)
    return _connected(turn, INSTAGRAM)


@handles(tap=True, where=Where.PRIVATE)
def check_comments_come(turn: Turn, platform: str) -> Screen:
    return checklist(turn, platform, opening=_checked(turn, platform))


@handles(tap=True)
def confirm_disconnect(turn: Turn, platform: str) -> Screen:
    words, account = turn.words, existing(access.account(turn.install, platform))
    comments = erasing.comments_from(turn.install, platform)
    choices = [
        button(words("button-disconnect-erase"), "disconnect_meta", platform, account.channel_id),
        button(words("button-keep"), "never_mind"),
    ]
    return say(
        words("confirm-disconnect", account=account.name, comments=comments), buttons=[choices]
    )


@handles(tap=True)
def disconnect_meta(turn: Turn, platform: str, account_id: str) -> Screen:
    account = access.account(turn.install, platform)
    if platform not in PLATFORMS or (account and account.channel_id != account_id):
        raise RefusedError("old-button")
    access.sign_out(turn.install, platform)
    erasing.erase_platform(turn.install, platform)
    return say(turn.words("meta-disconnected"), in_place=True)


def _connected(turn: Turn, platform: str, note: str | None = None) -> Screen:
    found = access.standing(turn.install, platform)
    if not found.is_watching:
        watching.watch_own_channel(turn.install, platform)
    lines = [
        turn.words("meta-connected", account=existing(found.account).name),
        _checked(turn, platform),
        note,
    ]
    return checklist(turn, platform, opening=joined(*lines, by="\n"))


def _checked(turn: Turn, platform: str) -> str | None:
    """What withholds the comments becomes the checklist's next step."""
    try:
        is_sure = PLATFORMS[platform](turn.install).sees_comments()
    except PlatformError as error:
        return None if error.trouble == Trouble.KEY else turn.words.refusal(error)
    return turn.words("meta-comments-come" if is_sure else "meta-nothing-to-check")


def _blind_guide(platform: str, reason: str, turn: Turn) -> Screen:
    again = button(turn.words("button-check-again"), "check_comments_come", platform)
    return say(turn.words(f"error-{reason}"), buttons=[[again]])


def _watch_guide(platform: str, turn: Turn) -> Screen:
    name = existing(access.account(turn.install, platform)).name
    own = button(turn.words("button-watch-own", account=name), "watch_own_channel", platform)
    return say(turn.words("meta-watch-guide"), buttons=[[own]])
