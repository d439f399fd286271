"""The YouTube key and sign-in. Messages that hold a secret are deleted before they get here."""

from bot.chat.actions import Where, handles
from bot.chat.screen import Button, Screen, button, call, prompt, say
from bot.chat.screens.checklist import checklist
from bot.chat.turn import Turn
from jobs.platforms.youtube import access


@handles(command="key", tap=True, where=Where.PRIVATE)
def key_guide(turn: Turn) -> Screen:
    return prompt(turn.words("key-guide"), then=call("take_key"))


@handles(message=True, where=Where.PRIVATE, secret=access.API_KEY)
def take_key(turn: Turn) -> Screen:
    found = access.API_KEY.search(turn.text)
    access.set_key(turn.install, found[0] if found else turn.text)
    return say(turn.words("key-works"), turn.words("paste-a-link"))


@handles(command="connect", tap=True, where=Where.PRIVATE)
def connect(turn: Turn, platform: str = "youtube") -> Screen:
    words = turn.words
    if platform != "youtube":
        return checklist(turn, platform)
    if not access.has_oauth_client(turn.install):
        return client_guide(turn)
    sign_in = Button(words.plain("button-sign-in"), url=access.start_sign_in(turn.install))
    buttons = [[sign_in], [button(words("button-other-client"), "client_guide")]]
    return Screen(
        [words("connect-sign-in"), "", words("connect-testing")],
        buttons,
        on_reply=call("take_sign_in"),
        listens=True,
    )


@handles(tap=True, where=Where.PRIVATE)
def client_guide(turn: Turn) -> Screen:
    return prompt(
        turn.words("connect-guide"),
        "",
        turn.words("connect-testing"),
        then=call("take_oauth_client"),
    )


@handles(message=True, where=Where.PRIVATE, takes_file=True, secret=access.CLIENT_SECRET)
def take_oauth_client(turn: Turn) -> Screen:
    pasted = turn.upload.read_text(encoding="utf-8", errors="replace") if turn.upload else turn.text
    access.set_oauth_client(turn.install, pasted)
    if turn.upload:
        turn.upload.unlink()
    return connect(turn)


@handles(message=True, where=Where.PRIVATE, secret=access.SIGN_IN_ADDRESS)
def take_sign_in(turn: Turn) -> Screen:
    return say(turn.words("connected", account=access.finish_sign_in(turn.install, turn.text).name))


@handles(command="disconnect")
def disconnect(turn: Turn) -> Screen:
    access.sign_out(turn.install)
    return say(turn.words("disconnected"))
