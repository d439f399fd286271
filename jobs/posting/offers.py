"""An offer is one reply to one comment, exactly as the owner is shown it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from faq_store import actions, answers, collections, comments, judgements, questions
from faq_store.actions import Action, ActionKind, State
from faq_store.answers import Wording
from faq_store.comments import Comment, Source
from faq_store.questions import StoredQuestion
from jobs.curation.greeting import greeted
from jobs.errors import RefusedError, existing
from jobs.ingest.threads import mention
from jobs.install import Install
from jobs.posting.deciding import Step, Verb, next_step
from jobs.posting.facts import Facts, History
from jobs.posting.gathering import Gatherer
from jobs.posting.rules import chance_of, least_chance
from jobs.sorting.matching import match_questions
from nlp import thresholds
from nlp.language import ANY_LANGUAGE

_QUOTED_CHARACTERS = 80


@dataclass(frozen=True)
class Offer:
    comment_id: int
    revision: int
    text: str
    question_ids: list[int]
    wording_ids: list[int]
    """One for each question; none for a reply written for this comment alone."""
    chance: float = 1
    cautions: Sequence[str] = ()
    builds_on: int | None = None
    """The action whose text this adds to, where the comment already has a reply."""
    addition: str = ""


def offers_for(
    install: Install,
    wanted: Sequence[StoredQuestion],
    *,
    from_own_group: bool = False,
    greet: bool = True,
) -> list[Offer]:
    """One for each comment, joining the answers to its questions.

    With `from_own_group`, a wanted question is offered its group's answer however doubtful.
    """
    db, gatherer = install.db, Gatherer(install)
    asked = {question.id for question in wanted}
    order = list(dict.fromkeys(question.comment_id or 0 for question in wanted))
    by_id = {comment.id: comment for comment in comments.several(db, order) if not comment.pending}
    refused = judgements.refusals(db, order)
    turns: Counter[int] = Counter()
    offers = []
    for comment in (by_id[comment_id] for comment_id in order if comment_id in by_id):
        chosen: dict[StoredQuestion, Wording] = {}
        for question in (q for q in questions.of_comments(db, [comment.id]) if q.waiting):
            group_id = _answer_for(question, own_group=from_own_group and question.id in asked)
            if (
                group_id
                and group_id not in refused[comment.id]
                and (wordings := answers.current(db, group_id))
            ):
                again = next((w for w in chosen.values() if w.group_id == group_id), None)
                chosen[question] = again or next_wording(wordings, comment.language, turns)
        if asked.intersection(question.id for question in chosen):
            name = comment.author if greet else None
            parts = [
                (question, greeted(wording.text, name)) for question, wording in chosen.items()
            ]
            offer, step = _offer(gatherer, comment, parts, [w.id for w in chosen.values()])
            offers += [offer] * (step.verb == Verb.OFFER)
    return offers


def suggested_offers(install: Install, limit: int, after_question: int = 0) -> list[Offer]:
    found = questions.suggested(install.db, thresholds.SUGGEST, limit, after_question)
    return offers_for(install, _matched(install, found, [q for q in found if not q.matched]))


def offer_for(install: Install, question_id: int) -> Offer:
    found = [existing(questions.get(install.db, question_id))]
    found = _matched(install, found, [q for q in found if q.waiting and not q.matched])
    if not (
        offers := offers_for(install, found) or offers_for(install, found, from_own_group=True)
    ):
        raise RefusedError("already-handled")
    return offers[0]


def own_words(install: Install, comment_id: int, text: str, *, must_wait: bool = False) -> Offer:
    """A reply for one person, which is not saved as an answer."""
    comment = existing(comments.get(install.db, comment_id))
    waiting = [q for q in questions.of_comments(install.db, [comment.id]) if q.waiting]
    if must_wait and not waiting:
        raise RefusedError("already-handled")
    if not (text := greeted(text, comment.author)):
        raise RefusedError("only-a-name")
    offer, step = _offer(
        Gatherer(install), comment, [(q, text) for q in waiting] or [(None, text)], []
    )
    if step.verb == Verb.DROP:
        raise RefusedError("secret" if step.reason == "secret" else "already-handled")
    return offer


def next_wording(
    wordings: Sequence[Wording], language: str, turns: Counter[int] | None = None
) -> Wording:
    """In the comment's language if there is one; several take turns.

    One without words, such as an emoji, stands for the answer only where there is no other.
    """
    turns = Counter() if turns is None else turns
    worded = [wording for wording in wordings if wording.language != ANY_LANGUAGE] or wordings
    fitting = [wording for wording in worded if wording.language == language]
    fitting = fitting or [wording for wording in worded if wording.language == worded[0].language]
    wording = min(fitting, key=lambda wording: wording.uses + turns[wording.id])
    turns[wording.id] += 1
    return wording


def way_out(gatherer: Gatherer, comment: Comment) -> ActionKind:
    """How an answer to it would reach its author. Posting is only on the account's own clips."""
    if comment.source == Source.VIEWER:
        return ActionKind.MESSAGE
    outlet = gatherer.outlet(comment.source)
    if not (outlet and outlet.owns(collections.get(gatherer.db, comment.collection_id))):
        return ActionKind.COPY
    reply = History(actions.on_comment(gatherer.db, comment)).reply
    kind = ActionKind.EDIT if reply and reply.state != State.WAITING else ActionKind.REPLY
    return kind if kind in outlet.traits.can else ActionKind.COPY


def facts_of(
    gatherer: Gatherer, offer: Offer, person_id: int = 0, *, automatic: bool = False
) -> Facts | None:
    """Of the action that the offer proposes; None if its comment has left."""
    if not (comment := comments.get(gatherer.db, offer.comment_id)):
        return None
    kind = way_out(gatherer, comment)
    reply = History(actions.on_comment(gatherer.db, comment)).reply
    # An edit that was not made from the reply's text would wipe that text out.
    if kind == ActionKind.EDIT and offer.builds_on is None:
        kind = ActionKind.REPLY
    proposed = Action(
        kind=kind,
        platform=comment.source,
        clip=existing(collections.get(gatherer.db, comment.collection_id)).key,
        thread=comment.parent or comment.source_id,
        target=comment.source_id,
        comment_id=comment.id,
        comment_revision=offer.revision,
        asked_at=comment.published_at,
        text=offer.text,
        mention=mention(comment.author) if comment.parent else "",
        wording_ids=offer.wording_ids,
        question_ids=offer.question_ids,
        person_id=person_id,
        automatic=automatic,
        remote_id=reply.remote_id if reply and kind == ActionKind.EDIT else None,
    )
    return gatherer.facts(proposed, builds_on=offer.builds_on)


def _matched(
    install: Install, found: Sequence[StoredQuestion], to_match: Sequence[StoredQuestion]
) -> list[StoredQuestion]:
    if to_match:
        match_questions(install, to_match)
    now = {q.id: q for q in questions.several(install.db, [question.id for question in found])}
    return [now[question.id] for question in found if question.id in now]


def _answer_for(question: StoredQuestion, *, own_group: bool) -> int | None:
    if own_group or (question.confirmed and question.match_id in (None, question.group_id)):
        return question.group_id
    is_likely = question.match_id and chance_of(question, question.match_id) >= thresholds.SUGGEST
    return question.match_id if is_likely else None


def _offer(
    gatherer: Gatherer,
    comment: Comment,
    parts: Sequence[tuple[StoredQuestion | None, str]],
    wording_ids: list[int],
) -> tuple[Offer, Step]:
    question_ids = [question.id for question, _ in parts if question]
    is_posted = way_out(gatherer, comment) in (ActionKind.REPLY, ActionKind.EDIT)
    earlier = History(actions.on_comment(gatherer.db, comment)).latest_version
    earlier = earlier if is_posted and question_ids else None
    asked = questions.of_comments(gatherer.db, [comment.id]) if earlier else []
    before = [(next((q for q in asked if not q.waiting), None), earlier.text)] if earlier else []
    text = _combined([*before, *parts])
    offer = Offer(
        comment.id,
        comment.revision,
        text,
        question_ids,
        wording_ids,
        builds_on=earlier.id if earlier else None,
        addition=_combined(parts) if earlier else "",
    )
    if not (facts := facts_of(gatherer, offer)):
        return offer, Step(Verb.DROP, "gone")
    step = next_step(facts)
    return replace(offer, chance=least_chance(facts), cautions=list(step.cautions)), step


def _combined(parts: Sequence[tuple[StoredQuestion | None, str]]) -> str:
    """With more than one answer, each comes under the question that it is for."""
    by_text = {text: question for question, text in reversed(parts)}
    if len(by_text) == 1:
        return parts[0][1]
    return "\n\n".join(
        f"{_quoted(question.focus)}\n{text}"
        if (question := by_text[text]) and not text.startswith("“")
        else text
        for text in dict.fromkeys(text for _, text in parts)
    )


def _quoted(asked: str) -> str:
    asked = " ".join(asked.split())
    return f"“{asked}”" if len(asked) <= _QUOTED_CHARACTERS else f"“{asked[:_QUOTED_CHARACTERS]}…”"
