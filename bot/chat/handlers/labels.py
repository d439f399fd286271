"""/labels: adding, renaming and retiring them."""

from bot.chat.actions import handles
from bot.chat.screen import Screen
from bot.chat.screens.labels import show_labels
from bot.chat.turn import Turn
from jobs.curation import labels as curation


@handles(message=True)
def take_label_name(turn: Turn, label_id: int) -> Screen:
    name = " ".join(turn.text.split())
    if label_id:
        curation.rename_label(turn.db, label_id, name)
    else:
        curation.add_label(turn.db, name)
    return show_labels(turn)


@handles(tap=True)
def set_retired(turn: Turn, label_id: int, retired: bool) -> Screen:
    curation.set_retired(turn.db, label_id, retired=retired)
    return show_labels(turn)
