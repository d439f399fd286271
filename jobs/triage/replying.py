"""One reply, such as thanks for a correction, to the viewers who said the same thing."""

from dataclasses import replace
from itertools import islice

from faq_store import actions, concerns
from faq_store.comments import Comment
from faq_store.concerns import Concern
from jobs.curation.answering import check_answer
from jobs.errors import RefusedError
from jobs.install import Install
from jobs.posting.deciding import Verb, next_step
from jobs.posting.gathering import Gatherer
from jobs.posting.offers import Offer, facts_of
from jobs.posting.rules import CAUTIONS, Caution, reasons
from nlp.language import ANY_LANGUAGE, language_of

_LOOKED_THROUGH = 200


def offers_to_theme(
    install: Install, kind: Concern, theme_id: int, text: str, limit: int
) -> list[Offer]:
    """To the newest that have no reply. It answers none of their questions, which go on waiting."""
    check_answer(text)
    gatherer, language = Gatherer(install), language_of(text)
    found = concerns.members(install.db, kind, theme_id, _LOOKED_THROUGH)
    answered = actions.answered(install.db, found)
    unanswered = (c for c in found if c.id not in answered and c.owner_reply is None)
    offers = (_offer(gatherer, comment, text, language) for comment in unanswered)
    if not (first := list(islice(filter(None, offers), limit))):
        raise RefusedError("already-handled")
    return first


def _offer(gatherer: Gatherer, comment: Comment, text: str, language: str) -> Offer | None:
    offer = Offer(comment.id, comment.revision, text, [], [])
    facts = facts_of(gatherer, offer)
    if not facts or next_step(facts).verb != Verb.OFFER:
        return None
    # It was not written for this one comment, so it takes the cautions of a saved answer.
    cautions = reasons(CAUTIONS, facts)
    if language != comment.language and ANY_LANGUAGE not in (language, comment.language):
        cautions.append(Caution.LANGUAGE)
    return replace(offer, cautions=cautions)
