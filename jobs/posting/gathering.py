"""Reads the facts about an action from the store."""

import time

from faq_store import (
    actions,
    answers,
    collections,
    comments,
    groups,
    judgements,
    links,
    notices,
    people,
    preferences,
    questions,
    threads,
)
from faq_store.actions import Action
from jobs.install import Install
from jobs.platforms.errors import Trouble, problem_key
from jobs.platforms.registry import clip_platform
from jobs.platforms.secrets import holds_secret
from jobs.posting.elsewhere import points_at_its_clip
from jobs.posting.facts import Facts, History, Outlet, Sight

_DAY = 86_400


class Gatherer:
    """For one screen or one transaction: it reads how each platform stands only once."""

    def __init__(self, install: Install) -> None:
        self.install, self.db = install, install.db
        self._outlets: dict[str, Outlet | None] = {}
        self._secret_texts: dict[str, bool] = {}

    def facts(
        self, action: Action, *, builds_on: int | None = None, sight: Sight | None = None
    ) -> Facts:
        db, now = self.db, time.time()
        found = comments.several(db, filter(None, [action.comment_id]))
        asked = questions.of_comments(db, [comment.id for comment in found])
        wordings = answers.several(db, action.wording_ids)
        group_ids = {*(w.group_id for w in wordings), *(q.group_id for q in asked if q.group_id)}
        others = actions.about(db, action.comment_id, action.platform, action.target)
        approver = people.get(db, action.person_id)
        if action.text not in self._secret_texts:
            self._secret_texts[action.text] = holds_secret(self.install.settings, action.text)
        involved = groups.several(db, group_ids)
        homes = (collections.get(db, n) for n in {group.collection_id for group in involved})
        return Facts(
            action=action,
            now=now,
            comment=found[0] if found else None,
            clip=collections.get(db, found[0].collection_id) if found else None,
            questions={question.id: question for question in asked},
            wordings={wording.id: wording for wording in wordings},
            groups={group.id: group for group in involved},
            homes={home.id: home for home in homes if home},
            sent_here={
                w.id
                for w in wordings
                for comment in found
                if points_at_its_clip(w.text) and links.was_sent_on(db, w.id, comment.collection_id)
            },
            refused=judgements.refusals(db, [action.comment_id])[action.comment_id],
            history=History([other for other in others if other.id != action.id]),
            replied_and_forgotten=bool(actions.replied_and_forgotten(db, found)),
            approver_is_owner=bool(approver and approver.is_owner),
            holds_secret=self._secret_texts[action.text],
            paused=preferences.POSTING_PAUSED.get(db),
            automatic_today=len(actions.automatic_since(db, now - _DAY)) if action.automatic else 0,
            outlet=self.outlet(action.platform),
            follows_owner=threads.follows_owner(db, action.comment_id),
            builds_on=builds_on,
            sight=sight,
        )

    def outlet(self, name: str) -> Outlet | None:
        if name not in self._outlets:
            if not (platform := clip_platform(self.install, name)):
                return None
            self._outlets[name] = Outlet(
                traits=platform.traits,
                account=platform.account(),
                can_read=platform.can_read(),
                sign_in_expired=bool(
                    notices.problem_since(self.db, problem_key(name, Trouble.SIGN_IN))
                ),
                writes_left=platform.allowance().writes_left,
                next_retraction_at=actions.next_retraction_at(self.db, name),
                sent_today=actions.replies_sent_since(self.db, name, time.time() - _DAY),
            )
        return self._outlets[name]
