"""Each handler parses, calls one operation, and renders. The order here is the menu's."""

# isort: off
from bot.chat.handlers import (  # noqa: F401  (importing registers them)
    inbox,
    answering,
    replying,
    browsing,
    arranging,
    finding,
    watching,
    past_replies,
    uploads,
    publishing,
    viewers,
    relabelling,
    retraining,
    labels,
    stats,
    posting,
    team,
    settings,
    welcome,
)
