"""What the owners have decided, kept apart from the store so that the store can be held to it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

UNSURE = "unsure"
"""The value of a decision that may rightly have gone either way."""


class Decision(NamedTuple):
    key: tuple
    value: object
    change_id: int | None


@dataclass
class Consent:
    target: str
    """The id of the comment that is to be answered, or of the reply that is to be deleted."""
    text: str | None
    asked: str | None
    """The comment as the owner saw it."""
    person_id: int
    change_id: int | None
    tried: bool = False


@dataclass
class Ledger:
    decisions: list = field(default_factory=list)
    """Those that a restore winds back: labels, answers and refusals."""
    lasting: list = field(default_factory=list)
    """Those that it does not: ticks, withholdings, and replying automatically."""
    consents: list = field(default_factory=list)
    paused: bool = False
    refused_texts: object = None
    """Gives the wordings that are ruled out for a comment's id."""
    texts_written: int = 0
    automatic_texts: dict = field(default_factory=dict)
    writes: Counter = field(default_factory=Counter)

    def decide(self, kind, *key, value, change_id=None):
        log = self.decisions if kind in ("label", "answer", "refused") else self.lasting
        log.append(Decision((kind, *key), value, change_id))

    def standing(self, kind):
        """The latest word on each thing of that kind."""
        return {d.key[1:]: d.value for d in (*self.decisions, *self.lasting) if d.key[0] == kind}

    def undo(self, change_id, *, wholly):
        """`wholly` is false if a part had gone out, or something had been done to it since."""
        for log in (self.decisions, self.lasting):
            log[:] = [
                d._replace(value=UNSURE) if d.change_id == change_id else d
                for d in log
                if d.change_id != change_id or not wholly
            ]
        self.consents = [
            c for c in self.consents if c.change_id != change_id or (c.tried and not wholly)
        ]

    def withdraw(self, person_id):
        """What has been tried may be tried again: it cannot be known to have failed."""
        self.consents = [c for c in self.consents if c.person_id != person_id or c.tried]

    def texts_for(self, comment_id):
        """Whatever has been allowed as its reply."""
        given = {c.text for c in self.consents if c.target == comment_id}
        return sorted(given | {self.automatic_texts.get(comment_id, "")})

    def reply(self, comment, text, earlier_replies):
        assert not earlier_replies, f"a second reply to {comment}"
        text = text.removeprefix(f"{comment.author} ")
        self._check_wording(comment, text, "")
        if self._use_consent(comment.id, text, comment.text):
            self.writes["replies"] += 1
        else:
            allowed = [t for texts in self.standing("automatic").values() for t in texts or ()]
            assert text in allowed, f"nobody consented to {text!r} for {comment}"
            assert not comment.parent, f"an automatic reply inside a thread, to {comment}"
            self.automatic_texts[comment.id] = text
            self.writes["automatic replies"] += 1

    def edit(self, comment, reply, text):
        assert comment, f"an edit of {reply}, whose comment has gone"
        text = text.removeprefix(f"{comment.author} ")
        self._check_wording(comment, text, reply.text)
        assert self._use_consent(comment.id, text, comment.text), f"{text!r} for {comment}"
        self.writes["edits"] += 1

    def delete(self, reply):
        assert not self.paused, "a retraction while paused"
        assert self._use_consent(reply.id, None, None), f"nobody retracted {reply}"
        self.writes["retractions"] += 1

    def _check_wording(self, comment, text, before):
        assert not self.paused, "a write while paused"
        for refused in self.refused_texts(comment.id):
            assert refused not in text or refused in before, f"{refused!r} refused for {comment}"

    def _use_consent(self, *given):
        found = [c for c in self.consents if (c.target, c.text, c.asked) == given]
        for consent in found:
            consent.tried = True
        return bool(found)
