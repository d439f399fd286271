"""For each kind of question, what a statement must hold to answer it."""

import re
from collections.abc import Callable, Iterable

from nlp.glossary import Term
from nlp.quoting import cues
from nlp.quoting.asks import Ask
from nlp.quoting.description import Statement
from nlp.quoting.naming import is_general, named_in, terms
from nlp.text import script_of, words

_COOKING = ("bake", "boil", "simmer", "steam", "deep-fry", "pan-fry", "stir-fry", "grill", "sear")
_PLACES = ("freeze", "refrigerate", "room temperature")
_TOO_COMMON = ("mix", "bake", "cut", "weigh", "homemade", "store-bought", "store", "leftover")
_VESSELS = frozenset({"pan", "mould", "pot", "bowl", "oven"})
_ASIDE = re.compile(r"\(.*?\)|,.*")
_DIETS = ("vegan", "gluten-free", "dairy-free", "eggless", "keto", "halal")


Fits = Callable[[Ask, Statement], bool]


def wanted_by(ask: Ask) -> list[Fits]:
    """The kinds of fact that would answer it, the likeliest first."""
    if any(map(ask.says, cues.TOPICS)):
        return [_credit]
    if ask.says(cues.ASKS_WHERE_TO_BUY):
        return [_link]
    if ask.says(cues.ASKS_BRAND):
        return [_brand]
    changes = [(cues.ASKS_TO_OMIT, _omission), (cues.ASKS_TO_SWAP, _swap)]
    if wanted := [fits for cue, fits in changes if ask.says(cue)]:
        return list(wanted)
    if ask.named.terms & terms("reheat"):
        return [_reheating]
    if ask.says(cues.ASKS_KEEPING):
        return [_keeping]
    if ask.named.terms & terms("make ahead"):
        return [_making_ahead]
    if ask.named.terms & terms("serve with"):
        return [_serving]
    if ask.named.terms & terms(*_DIETS) and not ask.things - ask.dish.terms - ask.dish.words:
        return [_diet]
    if ask.says(cues.GOES_ITS_OWN_WAY):
        return []
    if ask.says(cues.ASKS_YIELD):
        return [_yield]
    facts = [
        (cues.ASKS_TEMPERATURE, _temperature),
        (cues.ASKS_HEAT, _heat),
        (cues.ASKS_TIME, _time),
        (cues.ASKS_THICKNESS, _thickness),
        (cues.ASKS_SIZE, _size),
        (cues.ASKS_AMOUNT, _amount),
        (cues.ASKS_SIGN, _sign),
        (cues.ASKS_WHEN, _moment),
        (cues.ASKS_WHEN, _with_the_rest),
        (cues.ASKS_KIND, _kind),
    ]
    choices = [
        (cues.ASKS_TO_USE, _swap),
        (cues.ASKS_TO_USE, _tool_used),
        (cues.ASKS_WHICH_OF_TWO, _one_of_two),
        (cues.ASKS_IF_IT_GOES_IN, _moment),
        (cues.ASKS_IF_IT_GOES_IN, _with_the_rest),
        (cues.ASKS_WHETHER, _practice),
    ]
    return [fits for cue, fits in facts if ask.says(cue)] or [
        fits for cue, fits in choices if ask.says(cue)
    ]


def _states(statement: Statement, cue: re.Pattern[str]) -> bool:
    return bool(cue.search(statement.text))


def _names(statement: Statement, wanted: Iterable[Term | str]) -> bool:
    return all(map(statement.named.has, wanted))


def _is_about(ask: Ask, statement: Statement) -> bool:
    """A part of the dish, as in "the sugar for the sauce", may be named by the heading above."""
    return any(map(statement.named.has, ask.things)) and all(
        statement.named.has(thing) or statement.heading.has(thing) for thing in ask.things
    )


def _forms(text: str) -> set[re.Pattern[str]]:
    return {form for form in cues.FORMS if form.search(text)}


def _amount(ask: Ask, statement: Statement) -> bool:
    units = (cues.GRAMS, cues.WEIGHT, cues.CUPS, cues.SPOONS, cues.MILLILITRES)
    foods = [thing for thing in ask.things if isinstance(thing, str) or thing.kind == "food"]
    foods = [food for food in foods if not statement.heading.has(food)] or foods
    return (
        statement.is_item
        and not ask.strays
        and _states(statement, cues.AMOUNT)
        and any(map(statement.named.has, foods))
        and all(_states(statement, unit) for unit in units if ask.says(unit))
        and _forms(ask.text) <= _forms(statement.text)
    )


def _is_that_step(ask: Ask, statement: Statement) -> bool:
    """With no step named, cooking is meant, in whichever way this dish is cooked."""
    named = statement.named
    if ask.strays:
        return False
    if ask.named.terms & terms("lid") and not ask.steps:
        return bool(named.terms & terms("lid", "cover"))
    if steps := ask.steps - terms("cover") or ask.steps:
        return steps <= named.terms
    if ask.named.terms & terms("oven"):
        return bool(named.terms & terms("oven", "bake"))
    if tools := ask.named.of_kind("tool"):
        return _names(statement, tools)
    cooks = bool(named.terms & terms(*_COOKING)) or _states(statement, cues.COOKS)
    return ask.says(cues.COOKS) and cooks and _names(statement, ask.named.of_kind("food"))


def _time(ask: Ask, statement: Statement) -> bool:
    return _states(statement, cues.TIME) and _is_that_step(ask, statement)


def _temperature(ask: Ask, statement: Statement) -> bool:
    if ask.strays or not _states(statement, cues.TEMPERATURE):
        return False
    if ask.says(cues.CELSIUS) and not _states(statement, cues.CELSIUS):
        return False
    oven = terms("oven", "bake", "preheat")
    if ask.named.of_kind("step", "tool") <= oven and statement.named.terms & oven:
        return not ask.named.terms & terms("water", "milk", "oil", "butter")
    return _is_that_step(ask, statement) or (not ask.steps and _is_about(ask, statement))


def _heat(ask: Ask, statement: Statement) -> bool:
    return _states(statement, cues.HEAT) and not ask.strays and _names(statement, ask.steps)


def _size(ask: Ask, statement: Statement) -> bool:
    tools = {tool.family for tool in ask.named.of_kind("tool")}
    if tools & _VESSELS:
        tools |= _VESSELS
    return (
        _states(statement, cues.SIZE)
        and any(tool.family in tools for tool in statement.named.terms)
        and not ask.strays
    )


def _thickness(ask: Ask, statement: Statement) -> bool:
    return _states(statement, cues.SIZE) and _states(statement, cues.THICK) and not ask.strays


def _yield(ask: Ask, statement: Statement) -> bool:
    return _states(statement, cues.YIELD) and not ask.strays


def _sign(ask: Ask, statement: Statement) -> bool:
    steps = ask.steps or terms(*_COOKING)
    return _states(statement, cues.UNTIL) and bool(steps & statement.named.terms) and not ask.strays


def _moment(ask: Ask, statement: Statement) -> bool:
    return not statement.is_item and not ask.strays and any(map(statement.named.has, ask.things))


def _with_the_rest(ask: Ask, statement: Statement) -> bool:
    """Where no step names an ingredient, the step that takes all the others takes it too."""
    is_plain = bool(ask.things) and not ask.strays and not _forms(ask.text)
    return is_plain and _states(statement, cues.EVERYTHING_ELSE)


def _kind(ask: Ask, statement: Statement) -> bool:
    """The line must be more particular than the question."""
    if not _is_about(ask, statement) or not (statement.is_item or _tools(ask)):
        return False
    if not any(map(ask.beside(cues.ASKS_KIND).has, ask.things)):
        return False
    entry = named_in(_ASIDE.sub("", statement.text)) if statement.is_item else statement.named
    families = {term.family for term in ask.named.terms if is_general(term)}
    return any(term.family in families and not is_general(term) for term in entry.terms) or (
        statement.is_item and bool(entry.words - ask.named.words)
    )


def _is_plain_term(word: str) -> bool:
    return any(map(is_general, named_in(word).of_kind("food", "step")))


def _one_of_two(ask: Ask, statement: Statement) -> bool:
    choices = {word.lower() for pair in cues.EITHER.findall(ask.text) for word in pair}
    forms = _forms(ask.text)
    if statement.is_item and any(map(statement.named.has, ask.things)):
        qualities = {word for word in choices if not _is_plain_term(word)}
        if qualities & set(words(statement.text)) - {"the", "you", "can", "just", "not"}:
            return True
        if len(forms) > 1:
            return bool(forms & _forms(statement.text))
    named = {term for term in ask.named.of_kind("food", "tool") if not is_general(term)}
    rivals = {a for a in named for b in named if a != b and a.family == b.family}
    return bool(rivals & statement.named.terms) and not ask.says(cues.ASKS_TO_USE)


def _practice(ask: Ask, statement: Statement) -> bool:
    """Whether something is done, where the description says to do it."""
    steps = ask.steps - terms(*_TOO_COMMON)
    foods = ask.named.of_kind("food") & ask.things
    if not steps and foods and ask.says(cues.COOKS):
        return _states(statement, cues.COOKS) and _names(statement, foods)
    return bool(steps) and not ask.strays and _names(statement, steps | foods)


def _omission(ask: Ask, statement: Statement) -> bool:
    """In a step, "optional" belongs to the thing beside it alone."""
    pieces = [statement.text] if statement.is_item else statement.text.split(", ")
    return _is_about(ask, statement) and any(
        cues.OPTIONAL.search(piece) and any(map(named_in(piece).has, ask.things))
        for piece in pieces
    )


def _swap(ask: Ask, statement: Statement) -> bool:
    """The line must offer the very thing that is proposed, unless any would do."""
    marker = cues.ALTERNATIVE.search(statement.text)
    if not marker or not ask.things:
        return False
    # A step's "or" mostly joins two times or two signs.
    is_bare = marker.group().lower() in ("or", "หรือ", "또는")
    if is_bare and not statement.is_item and not _tools(ask):
        return False
    if ask.says(cues.ASKS_FOR_ANY_SWAP):
        return _is_about(ask, statement)
    forms, foods = _forms(ask.text), ask.named.of_kind("food")
    if foods and not forms and statement.is_item and _states(statement, cues.ANY_KIND):
        return {food.family for food in foods} <= {term.family for term in statement.named.terms}
    usual = statement.text[: marker.start()].partition("(")[0]
    proposed = ask.proposed
    return (
        _is_about(ask, statement)
        and forms <= _forms(statement.text)
        and _names(statement, proposed.of_kind("food", "tool") or proposed.words)
        and (script_of(ask.text) != "en" or _names(statement, proposed.words))
        and not (all(map(named_in(usual).has, ask.things)) and forms <= _forms(usual))
    )


def _tool_used(ask: Ask, statement: Statement) -> bool:
    tools = {tool for tool in _tools(ask) if tool.family not in _VESSELS}
    wanted = ask.things | ask.proposed.words
    return bool(tools) and not ask.strays and not ask.steps and _names(statement, wanted)


def _diet(ask: Ask, statement: Statement) -> bool:
    return _names(statement, ask.named.terms & terms(*_DIETS)) and _states(statement, cues.ADAPTS)


def _serving(ask: Ask, statement: Statement) -> bool:
    return _names(statement, terms("serve with"))


def _tools(ask: Ask) -> frozenset[Term]:
    return ask.named.of_kind("tool")


def _keeping(ask: Ask, statement: Statement) -> bool:
    places = ask.named.terms & terms(*_PLACES)
    parts = [food for food in ask.named.of_kind("food") if not ask.dish.has(food)]
    return (
        _states(statement, cues.KEEPING)
        and _names(statement, parts)
        and (not places or bool(places & statement.named.terms))
        and (
            _states(statement, cues.DAYS)
            or (
                not ask.says(cues.ASKS_HOW_LONG_IT_KEEPS)
                and bool(statement.named.terms & terms(*_PLACES, "container"))
            )
        )
    )


def _reheating(ask: Ask, statement: Statement) -> bool:
    return not statement.is_item and _names(statement, terms("reheat") | _tools(ask))


def _making_ahead(ask: Ask, statement: Statement) -> bool:
    return _names(statement, terms("make ahead") | ask.steps & terms("freeze"))


def _credit(ask: Ask, statement: Statement) -> bool:
    gives = len(statement.named.words) > 1 or any(
        _states(statement, cue) for cue in (cues.LINK, cues.AMOUNT)
    )
    return gives and any(ask.says(topic) and _states(statement, topic) for topic in cues.TOPICS)


def _link(ask: Ask, statement: Statement) -> bool:
    return _states(statement, cues.LINK) and _is_about(ask, statement)


def _brand(ask: Ask, statement: Statement) -> bool:
    names_it = _states(statement, cues.BRAND) or _states(statement, cues.LINK)
    return names_it and _is_about(ask, statement)
