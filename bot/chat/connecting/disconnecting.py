"""/disconnect, which asks which account where that is in doubt."""

from bot.chat.actions import handles
from bot.chat.connecting.meta import confirm_disconnect
from bot.chat.connecting.youtube import disconnect_youtube
from bot.chat.screen import Screen, button, say
from bot.chat.turn import Turn
from jobs.platforms.meta.platform import PLATFORMS
from jobs.platforms.registry import clip_platforms


@handles(command="disconnect")
def disconnect(turn: Turn) -> Screen:
    connected = [found.traits for found in clip_platforms(turn.install) if found.account()]
    if not any(traits.name in PLATFORMS for traits in connected):
        return disconnect_youtube(turn)
    if len(connected) == 1:
        return confirm_disconnect(turn, connected[0].name)
    choices = [
        button(traits.title, "confirm_disconnect", traits.name)
        if traits.name in PLATFORMS
        else button(traits.title, "disconnect_youtube")
        for traits in connected
    ]
    return say(turn.words("choose-disconnect"), buttons=[choices])
