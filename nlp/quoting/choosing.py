"""Picks the statement to quote."""

from collections.abc import Iterable

from nlp.clauses import clauses
from nlp.quoting import cues
from nlp.quoting.asks import Ask, read_ask
from nlp.quoting.description import Description, Statement, read_description
from nlp.quoting.fitting import wanted_by
from nlp.quoting.naming import Named, named_in
from nlp.text import normalise, script_of

_LONGEST_QUESTION = 600


def first_quote(description: str, title: str, asking: Iterable[tuple[str, str]]) -> str | None:
    """For the first of a comment's questions that has one."""
    quotes = (quote_for(read_description(description, title), *asked) for asked in asking)
    return next(filter(None, quotes), None) if description else None


def quote_for(description: Description, focus: str, passage: str = "") -> str | None:
    """`focus` is the asking part of a comment, and `passage` that with the sentences round it."""
    if not description.statements:
        return None
    focus = normalise(focus)[:_LONGEST_QUESTION]
    passage = normalise(passage or focus)[:_LONGEST_QUESTION]
    context = named_in(passage)
    for sentence in [*_sentences(focus), *filter(cues.WONDERS.search, _sentences(passage))]:
        ask = read_ask(sentence, context, description)
        for fits in wanted_by(ask):
            if fitting := [each for each in description.statements if fits(ask, each)]:
                return max(fitting, key=lambda each: _closeness(ask, context, each)).quote
    return None


def _sentences(text: str) -> list[str]:
    """Thai's spaces end no sentence, and its condition often stands apart from the question."""
    return [text] if script_of(text) == "th" else [text[a:b] for a, b in clauses(text)]


def _closeness(ask: Ask, context: Named, statement: Statement) -> float:
    """Of statements that are equally close, the first is quoted."""
    named, heading = statement.named, statement.heading
    return (
        4 * len(ask.named.terms & named.terms)
        + 2 * sum(map(named.has, ask.things))
        + 5 * any(map(named.has, ask.beside(cues.ASKS_AMOUNT).of_kind("food")))
        + 2 * len(ask.named.of_kind("food") & heading.terms)
        + len(ask.named.words & (named.words | heading.words))
        + 0.5 * len(context.terms & named.terms)
    )
