"""Finds the line of a clip's description that answers a question, and mostly finds none.

Likeness will not do: "can I leave out the salt?" is very like "1 tsp salt", which does not answer
it. So a question is read for the kind of fact that it wants and what about, and a line is quoted
only if it names the same things and states a fact of that kind.
"""

from nlp.quoting.choosing import first_quote, quote_for
from nlp.quoting.description import Description, read_description

__all__ = ["Description", "first_quote", "quote_for", "read_description"]
