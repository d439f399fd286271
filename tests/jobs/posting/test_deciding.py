"""One case for each rule and branch of `next_step`, and proof that the cases miss none."""

import ast
import inspect
from dataclasses import MISSING, fields, replace

import pytest

from faq_store.actions import Action, ActionKind
from faq_store.answers import Wording
from faq_store.collections import Collection
from faq_store.comments import Comment
from faq_store.groups import Group
from faq_store.questions import StoredQuestion
from jobs.platforms.incoming import Incoming
from jobs.platforms.protocol import Account, Thread, Traits
from jobs.posting import deciding, rules
from jobs.posting.deciding import Step, Verb, next_step
from jobs.posting.facts import Facts, History, Outlet, Sight

NOW, DAY, TEXT = 1_800_000_000, 86_400, "Oil works."


def record(kind, /, **values):
    """What a case does not name is None."""
    return kind(
        **{f.name: None for f in fields(kind) if f.default is f.default_factory is MISSING} | values
    )


ACTION = record(
    Action,
    id=9,
    kind="reply",
    platform="tube",
    clip="clip",
    thread="c",
    target="c",
    comment_id=1,
    comment_revision=1,
    asked_at=NOW,
    text=TEXT,
    wording_ids=[1],
    question_ids=[1],
)
QUESTION = record(
    StoredQuestion, id=1, group_id=1, waiting=True, matched=True, match_id=1, match_chance=0.99
)
WORDING = record(Wording, id=1, group_id=1, language="en", text=TEXT)
GROUP = record(Group, id=1, collection_id=1, snoozed_until=0, auto_reply_by=1)
TRAITS = Traits(
    "tube",
    "Tube",
    "",
    frozenset(),
    frozenset(ActionKind),
    longest_text=50,
    pace_seconds=15,
    same_text_a_day=2,
)
SOUND = record(
    Facts,
    action=ACTION,
    now=NOW,
    comment=record(Comment, id=1, revision=1, language="en", flags=""),
    clip=record(Collection, id=1, channel_id="mine"),
    questions={1: QUESTION},
    wordings={1: WORDING},
    groups={1: GROUP},
    refused=set(),
    history=History([]),
    approver_is_owner=True,
    automatic_today=0,
    outlet=record(
        Outlet,
        traits=TRAITS,
        account=Account("mine", "Me"),
        can_read=True,
        writes_left=9,
        sent_today=[],
    ),
)
POSTED = replace(
    ACTION, id=1, state="done", text="Ghee works.", wording_ids=[], remote_id="r", stands=True
)
HIDDEN = replace(ACTION, id=2, kind="hide", state="done")


def given(base=SOUND, *, earlier=None, question=None, wording=None, group=None, **changes):
    """A dict changes some fields of the record of that name."""
    for name, value in changes.items():
        if isinstance(value, dict) and name in ("action", "comment", "clip", "outlet"):
            changes[name] = replace(getattr(base, name), **value)
    for name, values in {"questions": question, "wordings": wording, "groups": group}.items():
        if values:
            changes[name] = {1: replace(getattr(base, name)[1], **values)}
    return replace(base, **changes, history=History(earlier) if earlier else base.history)


def thread(our_reply=None, *, can_reply=True, author_id="mine"):
    replies = [Incoming(our_reply, "r", author_id=author_id)] if our_reply else []
    return Sight(Thread("c", "clip", Incoming("Oil?", "c"), replies, can_reply))


UNSEEN = given(action={"automatic": True})
WAITING = given(action={"state": "waiting"}, sight=thread())
EDIT = given(
    WAITING, action={"kind": "edit", "remote_id": "r"}, earlier=[POSTED], sight=thread(POSTED.text)
)
_NO_ANSWER = {"wording_ids": [], "question_ids": []}
RETRACT = given(EDIT, action={"kind": "retract", **_NO_ANSWER})
HIDE = given(action={"kind": "hide", **_NO_ANSWER})
HIDING = given(HIDE, action={"state": "waiting"}, sight=Sight(in_view={"c"}))
COPY = given(action={"kind": "copy", "state": "waiting"})
UNKNOWN = given(WAITING, action={"state": "unknown", "sent_at": NOW - 601})
DONE = given(action={"state": "done"})
OFFER, SEND, LOOK, ARRIVED = (
    Step(verb) for verb in (Verb.OFFER, Verb.SEND, Verb.LOOK, Verb.ARRIVED)
)
NOT_UNSEEN = Step(Verb.DROP, "not-unseen")


def drop(reason):
    return Step(Verb.DROP, reason)


def hold(reason, until=None):
    return Step(Verb.HOLD, reason, until=until)


def unticked(caution):
    return Step(Verb.OFFER, cautions=(caution,))


CASES = {
    "a sound proposal": (SOUND, OFFER),
    "a sound automatic proposal": (UNSEEN, OFFER),
    "a sound reply": (WAITING, SEND),
    "a sound edit": (EDIT, SEND),
    "a sound retraction": (RETRACT, SEND),
    "a sound hiding": (HIDING, SEND),
    "a thread not read yet": (given(WAITING, sight=None), LOOK),
    "a message needs no reading": (
        given(action={"kind": "message", "state": "waiting"}, outlet=None),
        SEND,
    ),
    # Objections
    "a secret": (given(holds_secret=True), drop("secret")),
    "a comment that has left": (given(WAITING, comment=None), drop("gone")),
    "a comment out of sight": (given(WAITING, sight=Sight()), drop("gone")),
    "hiding what has gone": (given(HIDING, sight=Sight()), drop("gone")),
    "answering a hidden comment": (given(earlier=[HIDDEN]), drop("taken-down")),
    "hiding twice": (given(HIDE, earlier=[HIDDEN]), drop("taken-down")),
    "showing what is not hidden": (given(HIDE, action={"kind": "show"}), drop("handled")),
    "hiding the owner's comment": (given(HIDE, comment={"by_owner": True}), drop("own-comment")),
    "answered by hand": (given(comment={"owner_reply": "Yes"}), drop("already-replied")),
    "answered by us": (given(earlier=[POSTED]), drop("already-replied")),
    "answered before its clip was forgotten": (
        given(replied_and_forgotten=True),
        drop("already-replied"),
    ),
    "our words are in the thread": (given(WAITING, sight=thread(TEXT)), drop("already-replied")),
    "our words under no name": (
        given(WAITING, sight=thread(TEXT, author_id=None)),
        drop("already-replied"),
    ),
    "it waits no more": (given(question={"waiting": False}), drop("handled")),
    "built on an older version": (given(EDIT, builds_on=7), drop("handled")),
    "retracting another reply": (given(RETRACT, action={"remote_id": "other"}), drop("handled")),
    "editing what is being retracted": (
        given(EDIT, earlier=[POSTED, RETRACT.action]),
        drop("handled"),
    ),
    "reworded on the platform": (given(EDIT, sight=thread("Use lard.")), drop("changed-by-hand")),
    "answering on another's clip": (given(clip={"channel_id": "theirs"}), drop("not-own-clip")),
    "hiding on another's clip": (given(HIDE, clip={"channel_id": "theirs"}), drop("not-own-clip")),
    "an unwatched clip": (given(WAITING, clip={"muted": True}), drop("not-own-clip")),
    "a platform that cannot": (
        given(outlet={"traits": replace(TRAITS, can=frozenset())}),
        drop("cannot"),
    ),
    "too long": (given(WAITING, action={"text": "x" * 51}), drop("too-long")),
    "a closed thread": (given(WAITING, sight=thread(can_reply=False)), drop("closed")),
    "edited since it was shown": (given(comment={"revision": 2}), drop("edited")),
    "a retired wording": (given(wording={"retired_at": NOW}), drop("answer-changed")),
    "another clip's answer": (given(group={"collection_id": 2}), drop("answer-changed")),
    "its approver was removed": (given(WAITING, approver_is_owner=False), drop("withdrawn")),
    "its question was deleted": (given(WAITING, questions={}), drop("withdrawn")),
    "a refused answer": (given(refused={1}), drop("withdrawn")),
    # Cautions
    "health": (given(comment={"sensitive": True}), unticked("health")),
    "a doubtful match": (given(question={"match_chance": 0.5}), unticked("doubtful")),
    "another language": (given(comment={"language": "de"}), unticked("language")),
    "an old comment": (given(action={"asked_at": NOW - 31 * DAY}), unticked("old")),
    "a second question": (
        given(questions={1: QUESTION, 2: replace(QUESTION, id=2)}),
        unticked("asks-more"),
    ),
    "two answers in one": (
        given(wordings={1: WORDING, 2: replace(WORDING, text="No.")}),
        unticked("combined"),
    ),
    "unticked before": (given(question={"passed_over": True}), unticked("passed-over")),
    "asked again after a reply": (given(follows_owner=True), unticked("follow-up")),
    "a time in another platform's clip": (
        given(
            wording={"text": "See 1:20."},
            clip={"platform": "tube"},
            homes={1: record(Collection, id=1, platform="gram")},
        ),
        unticked("elsewhere"),
    ),
    "spam": (given(comment={"flags": "spam"}), unticked("spam")),
    "hiding a report of harm": (given(HIDE, comment={"flags": "harm"}), unticked("may-matter")),
    "the owner's own words need no caution": (
        given(action={"wording_ids": []}, comment={"sensitive": True}),
        OFFER,
    ),
    # Unseen
    "unseen, with a caution": (given(UNSEEN, comment={"sensitive": True}), NOT_UNSEEN),
    "unseen, to a viewer": (given(UNSEEN, action={"kind": "message"}), NOT_UNSEEN),
    "unseen, for a former owner": (given(UNSEEN, approver_is_owner=False), NOT_UNSEEN),
    "unseen, and switched off": (given(UNSEEN, group={"auto_reply_by": None}), NOT_UNSEEN),
    "unseen, and snoozed": (given(UNSEEN, group={"snoozed_until": NOW + 1}), NOT_UNSEEN),
    "unseen, and merely likely": (given(UNSEEN, question={"match_chance": 0.9}), NOT_UNSEEN),
    "unseen, inside a thread": (given(UNSEEN, action={"thread": "top"}), NOT_UNSEEN),
    "unseen, to an edited comment": (
        given(UNSEEN, action={"comment_revision": 2}, comment={"revision": 2}),
        NOT_UNSEEN,
    ),
    "unseen, once reopened": (given(UNSEEN, question={"reopened": True}), NOT_UNSEEN),
    "unseen, after another answer was refused": (given(UNSEEN, refused={2}), NOT_UNSEEN),
    "unseen, while paused": (given(UNSEEN, paused=True), NOT_UNSEEN),
    "unseen, past the day's limit": (given(UNSEEN, automatic_today=20), NOT_UNSEEN),
    # Holds
    "paused": (given(WAITING, paused=True), hold("paused")),
    "signed out": (given(WAITING, outlet={"account": None}), hold("signed-out")),
    "a retraction is due": (
        given(WAITING, outlet={"next_retraction_at": NOW}),
        hold("retraction-first"),
    ),
    "too soon": (given(WAITING, outlet={"sent_today": [("clip", "", NOW - 14)]}), hold("pace")),
    "no quota to reply": (given(WAITING, outlet={"writes_left": 0}), hold("replies-spent")),
    "no quota to hide": (given(HIDING, outlet={"writes_left": 0}), hold("moderation-spent")),
    "one text too often": (
        given(WAITING, outlet={"sent_today": [("clip", TEXT, NOW - 99)] * 2}),
        hold("same-text", NOW + 3600),
    ),
    # After a try
    "a hiding whose answer was lost": (
        given(HIDING, action={"sent_at": NOW}, sight=Sight()),
        ARRIVED,
    ),
    "a hiding that was lost": (given(HIDING, action={"sent_at": NOW}), SEND),
    "an edit that was lost": (given(EDIT, action={"sent_at": NOW}), SEND),
    "left by a killed poster": (given(action={"state": "sending"}), Step(Verb.INTERRUPTED)),
    "unknown, and signed out": (given(UNKNOWN, outlet={"account": None}), hold("signed-out")),
    "unknown, and not looked for": (given(UNKNOWN, sight=None), LOOK),
    "unknown, and there": (given(UNKNOWN, sight=thread(TEXT)), Step(Verb.ARRIVED, remote_id="r")),
    "unknown, and recent": (given(UNKNOWN, action={"sent_at": NOW}), hold("", NOW + 180)),
    "unknown, and not there": (UNKNOWN, Step(Verb.ASK_OWNER)),
    "unknown after a restore": (given(UNKNOWN, action={"sent_at": None}), Step(Verb.ASK_OWNER)),
    "posted, and not checked": (DONE, LOOK),
    "posted, and public": (given(DONE, sight=Sight(reply_is_public=True)), Step(Verb.SETTLED)),
    "posted, and hidden": (given(DONE, sight=Sight()), Step(Verb.HIDDEN)),
    "copied, and pasted": (given(COPY, comment={"owner_reply": TEXT}), ARRIVED),
    "copied, and not looked for": (COPY, LOOK),
    "copied, and not there": (given(COPY, sight=thread()), drop("not-pasted")),
    "copied, with no key to look": (given(COPY, outlet={"can_read": False}), drop("not-pasted")),
    "copied for a file's comment": (given(COPY, outlet=None), drop("not-pasted")),
    "copied for a comment that has left": (given(COPY, comment=None), LOOK),
}


@pytest.mark.parametrize("name", CASES)
def test_the_next_step(name):
    facts, expected = CASES[name]
    assert next_step(facts) == expected


def is_noticed(decide):
    try:
        return any(vars(decide(facts)) != vars(step) for facts, step in CASES.values())
    except (AttributeError, IndexError, TypeError):
        return True


@pytest.mark.parametrize("table", ["OBJECTIONS", "CAUTIONS", "NOT_UNSEEN", "HOLDS"])
def test_a_case_fails_without_each_rule(table, monkeypatch):
    assert not is_noticed(next_step)
    whole, without_a_case = getattr(rules, table), []
    for number, rule in enumerate(whole):
        monkeypatch.setattr(rules, table, whole[:number] + whole[number + 1 :])
        without_a_case += [] if is_noticed(next_step) else [(number, rule.reason)]
    assert not without_a_case


def test_a_case_fails_without_each_branch():
    tree = ast.parse(inspect.getsource(deciding))
    tree.body = [node for node in tree.body if isinstance(node, ast.FunctionDef)]

    def as_it_now_reads():
        names = dict(vars(deciding))
        exec(compile(ast.fix_missing_locations(tree), "deciding", "exec"), names)
        return names["next_step"]

    assert not is_noticed(as_it_now_reads())
    without_a_case = []
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.If | ast.IfExp):
            field, changes = "test", [ast.Constant(False)]
        elif isinstance(node, ast.BoolOp):
            neutral = ast.Constant(isinstance(node.op, ast.And))
            field = "values"
            changes = [
                [neutral if v is gone else v for v in node.values]
                for gone in node.values
                if not isinstance(gone, ast.Constant)
            ]
        else:
            continue
        written = getattr(node, field)
        for change in changes:
            setattr(node, field, change)
            if not is_noticed(as_it_now_reads()):
                without_a_case.append((node.lineno, ast.unparse(node).splitlines()[0]))
        setattr(node, field, written)
    assert not without_a_case
