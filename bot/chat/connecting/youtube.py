"""YouTube's steps on the checklist. A message with a secret is deleted before it gets here."""

import math
import re
import time

from bot.chat.actions import Where, handles
from bot.chat.connecting import redirect
from bot.chat.markup import copyable
from bot.chat.screen import Button, Screen, button, call, prompt, say
from bot.chat.screens.checklist import Part, Step, checklist, joins
from bot.chat.turn import Turn
from jobs.errors import existing
from jobs.install import Install
from jobs.platforms.youtube import access, oauth, signing_in
from jobs.platforms.youtube.signing_in import Standing

# An id is no secret, and inside a longer text it may be part of an answer.
_CLIENT = re.compile(
    f"^{signing_in.CLIENT_ID.pattern}$|{signing_in.CLIENT_SECRET.pattern}", re.ASCII
)


def keep_signed_in(install: Install) -> None:
    redirect.keep_listening(install)
    signing_in.offer_renewal(install)


@joins("youtube")
def youtube_part(turn: Turn) -> Part:
    words, found = turn.words, signing_in.standing(turn.install)
    account, is_good = found.account, bool(found.account) and not found.needs_renewal
    signed_in = (
        words("step-sign-in")
        if not account
        else words("step-signed-in" if is_good else "step-sign-in-again", account=account.name)
    )
    offers = [
        button(words("button-lasting"), "lasting_guide") if not found.is_lasting else None,
        button(words("button-sign-in-again"), "sign_in_guide") if is_good else None,
    ]
    return Part(
        [
            Step(words("step-client"), found.has_client, client_guide),
            Step(signed_in, is_good, sign_in_guide),
            Step(words("step-watch"), found.is_watching, _watch_guide),
        ],
        notes=[
            _path(turn, found),
            words("note-other-channel") if found.watches_only_others else None,
        ],
        buttons=[offers],
        explains=_explain_googles_page,
    )


@handles(tap=True, where=Where.PRIVATE)
def client_guide(turn: Turn) -> Screen:
    with_key = button(turn.words("button-key-instead"), "key_guide")
    has_way_in = access.can_read(turn.install)
    return say(turn.words("connect-guide"), buttons=[[None if has_way_in else with_key]])


@handles(message=True, where=Where.PRIVATE, takes_file=True, secret=_CLIENT)
def take_oauth_client(turn: Turn) -> Screen:
    pasted = turn.text
    if turn.upload:
        pasted = turn.upload.read_text(encoding="utf-8", errors="replace")
        turn.upload.unlink()
    signing_in.set_client(turn.install, pasted)
    return checklist(turn, "youtube")


@handles(tap=True, where=Where.PRIVATE)
def sign_in_guide(turn: Turn) -> Screen:
    words = turn.words
    if not signing_in.standing(turn.install).has_client:
        return client_guide(turn)
    link = redirect.sign_in_link(turn.install)
    return say(
        words("connect-sign-in"),
        *copyable(link),
        buttons=[
            [Button(words.plain("button-sign-in"), url=link)],
            [button(words("button-refused"), "refusals_guide")],
        ],
    )


@handles(message=True, where=Where.PRIVATE, secret=signing_in.ADDRESS_OR_CODE)
def take_sign_in(turn: Turn) -> Screen:
    account = signing_in.finish(turn.install, turn.text)
    return checklist(turn, "youtube", opening=turn.words("connected", account=account.name))


@handles(tap=True, where=Where.PRIVATE)
def refusals_guide(turn: Turn) -> Screen:
    words = turn.words
    causes = dict.fromkeys([*oauth.CAUSES.values(), "sign-in-no-channel"])
    choices = [
        button(words("button-sign-in-again"), "sign_in_guide"),
        button(words("button-other-client"), "client_guide"),
    ]
    return say(
        words("refusals-title"),
        *(line for cause in causes for line in ("", words(f"error-{cause}"))),
        buttons=[choices],
    )


@handles(tap=True, where=Where.PRIVATE)
def lasting_guide(turn: Turn) -> Screen:
    words = turn.words
    return say(
        words("lasting-guide"),
        buttons=[
            [button(words("button-pages"), "send_pages")],
            [button(words("button-sign-in-again"), "sign_in_guide")],
        ],
    )


@handles(tap=True, where=Where.PRIVATE)
def not_my_channel(turn: Turn) -> Screen:
    again = button(turn.words("button-sign-in-again"), "sign_in_guide")
    return say(turn.words("not-my-channel"), buttons=[[again]])


@handles(command="key", tap=True, where=Where.PRIVATE)
def key_guide(turn: Turn) -> Screen:
    return prompt(turn.words("key-guide"), then=call("take_key"))


@handles(message=True, where=Where.PRIVATE, secret=access.API_KEY)
def take_key(turn: Turn) -> Screen:
    found = access.API_KEY.search(turn.text)
    access.set_key(turn.install, found[0] if found else turn.text)
    return say(turn.words("key-works"), turn.words("paste-a-link"))


@handles(tap=True)
def disconnect_youtube(turn: Turn) -> Screen:
    signing_in.sign_out(turn.install)
    can_read = access.can_read(turn.install)
    return say(turn.words("disconnected"), None if can_read else turn.words("disconnected-no-key"))


def _watch_guide(turn: Turn) -> Screen:
    words, account = turn.words, existing(access.account(turn.install))
    own = button(words("button-watch-own", account=account.name), "watch_own_channel", "youtube")
    return say(
        words("watch-guide"), buttons=[[own], [button(words("button-not-mine"), "not_my_channel")]]
    )


def _path(turn: Turn, found: Standing) -> str | None:
    if found.ends_at and not found.needs_renewal:
        return turn.words("path-quick", days=math.ceil((found.ends_at - time.time()) / 86_400))
    return turn.words("path-lasting") if found.is_lasting else None


def _explain_googles_page(turn: Turn) -> str | None:
    """A refusal ends on Google's own page, whose text the owner may paste."""
    cause = signing_in.awaited_port(turn.install) and oauth.cause_in(turn.text)
    return turn.words(f"error-{cause}") if cause else None
