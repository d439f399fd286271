"""What one sentence of a question is about, read against a description."""

import re
from dataclasses import dataclass

from nlp.glossary import Term
from nlp.quoting import cues
from nlp.quoting.description import Description
from nlp.quoting.naming import Named, named_in, numbers_in


@dataclass(frozen=True)
class Ask:
    text: str
    named: Named
    dish: Named
    things: frozenset[Term | str]
    """The ingredients and tools that it is about."""
    strays: bool
    """It names an ingredient, a tool or a number that the description does not."""

    def says(self, cue: re.Pattern[str]) -> bool:
        return bool(cue.search(self.text))

    def beside(self, cue: re.Pattern[str]) -> Named:
        """What the cue asks about: it follows in English, and comes first in Thai and Korean."""
        if not (found := cue.search(self.text)):
            return named_in("")
        if found.group().isascii():
            return named_in(" ".join(self.text[found.end() :].split()[:4]))
        return named_in(self.text[max(found.start() - 12, 0) : found.end()])

    @property
    def proposed(self) -> Named:
        found = cues.PROPOSAL.search(self.text)
        return named_in("".join(found.groups("")) if found else "")

    @property
    def steps(self) -> frozenset[Term]:
        return self.named.of_kind("step")


def read_ask(text: str, context: Named, description: Description) -> Ask:
    named = named_in(text)
    things = _things(named, description)
    if not things and len(around := _things(context, description)) == 1:
        things = around
    strays = any(not description.named.has(term) for term in named.of_kind("food", "tool"))
    strays |= not numbers_in(text) <= description.numbers
    return Ask(text, named, description.title, things, strays)


def _things(named: Named, description: Description) -> frozenset[Term | str]:
    """The dish's own name says nothing about which line is meant, unless nothing else is named."""
    listed = {word for word in description.item_words if named.has(word)}
    things: frozenset[Term | str] = named.of_kind("food", "tool") | listed
    return frozenset(thing for thing in things if not description.title.has(thing)) or things
