import ast as python
import inspect
import re
from pathlib import Path

import pytest
from fluent.syntax import FluentParser, FluentSerializer, ast

import bot.chat.routing  # noqa: F401
from bot.chat.actions import COMMANDS, MESSAGES, TAPS
from bot.chat.catalogue import LOCALES, Words
from jobs.platforms.errors import Trouble
from jobs.posting.rules import OBJECTIONS, Caution

ROOT = LOCALES.parents[2]
SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for package in ("bot", "jobs")
    for path in Path(ROOT, package).rglob("*.py")
)


def messages(language):
    """Each message's variables, tags and commands."""
    found = {}
    for path in (LOCALES / language).glob("*.ftl"):
        for entry in FluentParser().parse(path.read_text(encoding="utf-8")).body:
            assert not isinstance(entry, ast.Junk)
            if isinstance(entry, ast.Message):
                entry.comment = None
                text = FluentSerializer().serialize_entry(entry)
                found[entry.id.name] = set(re.findall(r"\$\w+|</?b>|(?<![\w/<])/[a-z]+", text))
    return found


@pytest.mark.parametrize("language", ["th", "ko"])
def test_no_message_or_variable_is_missing(language):
    assert messages(language) == messages("en")


def test_every_message_that_the_code_names_exists():
    named = set(re.findall(r'words(?:\.plain)?\(\s*"([\w-]+)"', SOURCE)) | set(
        re.findall(r'"(button-[\w-]+)"', SOURCE)
    )
    named |= {
        f"error-{reason}"
        for reason in [
            *re.findall(r'(?:RefusedError|PlatformError)\(\s*"([\w-]+)"', SOURCE),
            *(f"youtube-{t}" for t in Trouble),
        ]
    }
    named |= {f"caution-{caution}" for caution in Caution}
    named |= {f"not-posted-{rule.reason}" for rule in OBJECTIONS}
    named |= {
        f"change-{kind}"
        for kind in re.findall(r'(?:changing|recording)\([\w.]+, by, "([\w-]+)', SOURCE)
    }
    named |= {f"command-{name}" for name in COMMANDS.keys() - {"start", "here"}}
    assert len(named) > 300
    assert named - messages("en").keys() == set()


def test_every_call_that_a_prompt_names_exists():
    assert set(re.findall(r'\bcall\(\s*"(\w+)"', SOURCE)) <= MESSAGES.keys()


def test_every_tap_handler_has_a_button():
    assert {name for name in TAPS if f'"{name}"' not in SOURCE} == set()


@pytest.mark.parametrize("language", ["en", "th", "ko"])
def test_the_gates_refusals_fit_an_alert(language):
    reasons = (
        "not-allowed",
        "not-yours",
        "private-only",
        "groups-only",
        "unknown-group",
        "slow-down",
        "old-button",
    )
    words = Words(language).spoken_in(-1, "b" * 32)
    assert max(len(words.plain(f"error-{reason}")) for reason in reasons) <= 200


def test_values_are_escaped():
    assert "<b>&lt;i&gt; &amp;</b>" in Words("en")("already-watching", title="<i> &")


def test_every_button_names_a_handler_and_fits_its_arguments():
    checked = 0
    for path in Path(ROOT, "bot").rglob("*.py"):
        for node in python.walk(python.parse(path.read_text(encoding="utf-8"))):
            is_button = isinstance(node, python.Call) and getattr(node.func, "id", "") == "button"
            if is_button and isinstance(node.args[1], python.Constant):
                signature, given = (
                    inspect.signature(TAPS[node.args[1].value].handler),
                    node.args[2:],
                )
                if not any(isinstance(argument, python.Starred) for argument in given):
                    signature.bind("turn", *given)
                checked += 1
    assert checked > 100
