"""/stats: the figures at once, then their charts."""

from collections.abc import Iterator

from bot.chat.actions import handles
from bot.chat.markup import bold, shortened
from bot.chat.screen import Screen, button, say
from bot.chat.screens.groups import group_list
from bot.chat.screens.parts import BUTTON_CHARACTERS, PAGE
from bot.chat.turn import Turn
from faq_store import concerns
from jobs.reports.figures import DAYS, figures


@handles(command="stats")
def stats(turn: Turn) -> Iterator[Screen]:
    words, names, found = turn.words, turn.words.label_names(turn.db), figures(turn.db)
    asked = found.by_label.total()
    posts = {
        shortened(keyword, BUTTON_CHARACTERS): days
        for keyword, days in list(found.posts_by_day.items())[:PAGE]
    }
    ideas, rows = group_list(turn, found.most_asked_unanswered)
    requests = button(words("button-all-ideas"), "show_ideas")
    yield say(
        bold(words("stats-title", days=DAYS)),
        words("stats-asked", count=asked, answered=100 * (asked - found.waiting) // max(asked, 1)),
        *(f"• {names.get(key, key)}: {count}" for key, count in found.by_label.most_common()),
        words("stats-saved", count=found.replies_saved),
        *(
            words("stats-posts", keyword=keyword, count=days.total())
            for keyword, days in posts.items()
        ),
        *(["", bold(words("stats-ideas")), *ideas] if ideas else []),
        buttons=[*rows, [requests if concerns.has_ideas(turn.db) else None]],
    )
    charts = {
        "chart-questions": {
            names.get(key, key): [day.get(key, 0) for day in found.by_day.values()]
            for key in found.by_label
        },
        "chart-posts": {
            keyword: [days[day] for day in found.by_day] for keyword, days in posts.items()
        },
    }
    for title, series in charts.items():
        if series:
            from jobs.reports.charts import stacked_bars

            yield Screen(
                [words(title)],
                picture=stacked_bars(
                    words.plain(title), [f"{day:%m-%d}" for day in found.by_day], series
                ),
            )
