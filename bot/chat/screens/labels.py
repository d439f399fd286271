"""/labels."""

from bot.chat.actions import handles
from bot.chat.screen import Screen, button, call, prompt, say
from bot.chat.turn import Turn
from faq_store import labels
from nlp.labels import GENERAL, OTHER

_MOST_LISTED = 40


@handles(command="labels", tap=True)
def show_labels(turn: Turn) -> Screen:
    words, names = turn.words, turn.words.label_names(turn.db)
    rows = [
        [
            button(
                f"{'🚫' if label.retired else '✏'} {names[label.key]}",
                "ask_for_label_name",
                label.id,
            ),
            None
            if label.key in (GENERAL, OTHER)
            else button(
                words("button-use-again" if label.retired else "button-retire"),
                "set_retired",
                label.id,
                not label.retired,
            ),
        ]
        for label in sorted(labels.every(turn.db), key=lambda label: label.retired)[:_MOST_LISTED]
    ]
    more = [
        button(words("button-add-label"), "ask_for_label_name", 0),
        button(words("button-training-rows"), "ask_for_training_rows"),
    ]
    return say(words("labels-title"), buttons=[*rows, more], in_place=True)


@handles(tap=True)
def ask_for_label_name(turn: Turn, label_id: int) -> Screen:
    return prompt(turn.words("type-label-name"), then=call("take_label_name", label_id))
