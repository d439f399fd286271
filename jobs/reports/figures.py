"""The numbers behind /stats."""

from collections import Counter
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from faq_store import groups, preferences, stats
from faq_store.database import Database
from faq_store.groups import Group

DAYS = 14
_IDEAS = 5


@dataclass(frozen=True)
class Figures:
    by_day: dict[date, dict[str, int]]
    """Questions by label."""
    waiting: int
    replies_saved: int
    posts_by_day: dict[str, Counter[date]]
    """Relevant posts, by keyword."""
    most_asked_unanswered: list[Group]

    @property
    def by_label(self) -> Counter[str]:
        return sum(map(Counter, self.by_day.values()), Counter())


def figures(db: Database) -> Figures:
    zone = ZoneInfo(preferences.TIME_ZONE.get(db))
    days = [datetime.now(zone).date() - timedelta(days=back) for back in reversed(range(DAYS))]

    def midnight(day: date) -> float:
        return datetime.combine(day, time(), zone).timestamp()

    counts = {
        day: stats.questions_between(db, midnight(day), midnight(day + timedelta(days=1)))
        for day in days
    }
    posts: dict[str, Counter[date]] = {}
    for keyword, moment, count in stats.relevant_post_times(db, midnight(days[0])):
        posts.setdefault(keyword, Counter())[datetime.fromtimestamp(moment, zone).date()] += count
    return Figures(
        {day: {label: asked for label, asked, _ in rows} for day, rows in counts.items()},
        sum(waiting for rows in counts.values() for *_, waiting in rows),
        stats.answers_reused(db),
        posts,
        groups.unanswered(db, _IDEAS),
    )
