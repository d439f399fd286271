"""What each kind of notice looks like."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from bot.chat.markup import bold, joined, link, quoted, quoted_in_full, shortened
from bot.chat.screen import Button, Screen, button, in_rows, say
from bot.chat.screens.checklist import checklist
from bot.chat.screens.comments import comment_card
from bot.chat.screens.concerns import concern_rows, theme_list
from bot.chat.screens.drafts import changed_lines_notice
from bot.chat.screens.groups import group_list
from bot.chat.screens.offers import offer_card
from bot.chat.screens.parts import LINE_CHARACTERS, TITLE_CHARACTERS, address_of_action, clip_title
from bot.chat.screens.plan import plan_screens
from bot.chat.turn import Turn
from faq_store import actions, comments, concerns, feeds, groups, people
from faq_store.actions import Action, ActionKind
from faq_store.concerns import Concern
from faq_store.notices import Notice
from jobs.errors import existing
from jobs.posting.offers import suggested_offers

_CARDS_WITH_A_DIGEST = 3


def notice_screens(turn: Turn, notice: Notice) -> list[Screen]:
    found = _KINDS[notice.kind](turn, **notice.details)
    return [found] if isinstance(found, Screen) else found


def unknown_reply(turn: Turn, reply_id: int) -> Screen:
    words, reply = turn.words, existing(actions.get(turn.db, reply_id))
    choices = [
        button(words("button-leave-it"), "settle_reply", reply.id, False),
        button(words("button-post-again"), "settle_reply", reply.id, True),
    ]
    return _about_reply(turn, reply, "notice-unknown-reply", choices)


def _about_reply(turn: Turn, reply: Action, message: str, choices: Sequence[Button] = ()) -> Screen:
    address = address_of_action(turn, reply)
    look = Button(turn.words.plain("button-open"), url=address) if address else None
    return say(turn.words(message), quoted(reply.text), buttons=[[look], choices])


def _digest(
    turn: Turn,
    questions: int,
    rising: list[list[int]],
    new: list[int],
    suggested: int,
    after_question: int,
    automatic: list[int],
    mistakes: Sequence[int] = (),
    impostor: bool = False,
    proposed: bool = False,
) -> list[Screen]:
    words, db = turn.words, turn.db
    blocks: list[str] = []
    rows: list[Sequence[Button | None]] = []
    if reported := concerns.several_themes(db, Concern.MISTAKE, mistakes):
        said, themes = theme_list(turn, Concern.MISTAKE, reported)
        blocks += [bold(words("mistakes-title")), *said, ""]
        rows += themes
    blocks += [words("digest-impostor"), ""] if impostor else []
    blocks += [bold(words("digest-title", count=questions))] if questions else []
    number = 1
    for title, ids in (
        ("digest-rising", [group_id for group_id, _ in rising]),
        ("digest-new", new),
    ):
        if found := sorted(groups.several(db, ids), key=lambda group: ids.index(group.id)):
            lines, buttons = group_list(turn, found, number)
            blocks += ["", bold(words(title)), *lines]
            rows += buttons
            number += len(found)
    if suggested:
        blocks += ["", words("digest-suggested", count=suggested)]
        rows.append([button(words("button-suggestions", count=suggested), "suggestions")])
    blocks += ["", words("digest-proposals")] if proposed else []
    rows += concern_rows(turn)
    sent = list(enumerate(filter(None, (actions.get(db, reply_id) for reply_id in automatic)), 1))
    blocks += ["", bold(words("digest-automatic"))] if sent else []
    for position, reply in sent:
        asked = shortened(
            getattr(comments.get(db, reply.comment_id or 0), "text", "…"), LINE_CHARACTERS
        )
        blocks.append(
            joined(
                link(f"{position}.", address_of_action(turn, reply)),
                asked,
                "→",
                shortened(reply.text, TITLE_CHARACTERS),
                by=" ",
            )
        )
    rows += in_rows(
        (button(words("button-retract", number=n), "retract", reply.id) for n, reply in sent), 3
    )
    offers = suggested_offers(turn.install, _CARDS_WITH_A_DIGEST + 1, after_question)
    cards = (
        [offer_card(turn, offer) for offer in offers] if len(offers) <= _CARDS_WITH_A_DIGEST else []
    )
    return [say(*blocks, buttons=[*rows, [button(words("button-inbox"), "inbox")]]), *cards]


def _progress(turn: Turn, feed_id: int, comments: int) -> Screen:
    title = shortened(existing(feeds.get(turn.db, feed_id)).title, TITLE_CHARACTERS)
    return Screen(
        [turn.words("notice-progress", title=title, comments=comments)],
        subject=f"feed:{feed_id}",
        in_place=True,
    )


def _summary(turn: Turn, feed_id: int, **counts: int) -> list[Screen]:
    words, title = (
        turn.words,
        shortened(existing(feeds.get(turn.db, feed_id)).title, TITLE_CHARACTERS),
    )
    past = (
        button(words("button-past-replies"), "clips_with_past_replies")
        if comments.clips_with_unreviewed_replies(turn.db, 1)
        else None
    )
    plan = plan_screens(turn)
    summary = say(
        words("notice-summary", title=title, **counts),
        buttons=[
            [button(words("button-inbox"), "inbox")],
            *([] if plan else concern_rows(turn)),
            [past],
        ],
    )
    return [summary, *plan]


def _problem(turn: Turn, reason: str, about: str, clips: int = 1) -> Screen:
    about = shortened(about, TITLE_CHARACTERS)
    if clips > 1:
        about = turn.words("clips-in-trouble", count=clips, titles=about)
    return say(joined("⚠", bold(about) if about else None, by=" "), turn.words(f"error-{reason}"))


def _checklist(turn: Turn, platform: str = "", opening: str = "", **values: str) -> Screen:
    """It arrives unasked, so it must not take the owner's next message."""
    screen = checklist(turn, platform, opening=turn.words(opening, **values) if opening else None)
    return replace(screen, listens=False)


def _not_posted(turn: Turn, reason: str, comment_id: int | None, action: str = "") -> Screen:
    message = (
        "notice-not-updated"
        if action in (ActionKind.EDIT, ActionKind.RETRACT)
        else "notice-not-posted"
    )
    opening = turn.words(message, reason=turn.words(f"not-posted-{reason}"))
    comment = comments.get(turn.db, comment_id or 0)
    return comment_card(turn, comment, opening) if comment else say(opening)


def _applicant(turn: Turn, person_id: int) -> Screen:
    words, person = turn.words, existing(people.get(turn.db, person_id))
    name = link(shortened(person.name, TITLE_CHARACTERS), f"tg://user?id={person.id}")
    choices = [
        button(words("button-confirm"), "decide_on_applicant", person.id, True),
        button(words("button-refuse"), "decide_on_applicant", person.id, False),
    ]
    return say(words("notice-applicant", name=name), buttons=[choices])


def _with_button(turn: Turn, text: str, message: str, action: str, *arguments: int) -> Screen:
    return say(text, buttons=[[button(turn.words(message), action, *arguments)]])


_KINDS: dict[str, Callable[..., Screen | list[Screen]]] = {
    "digest": _digest,
    "lines_changed": changed_lines_notice,
    "progress": _progress,
    "summary": _summary,
    "problem": _problem,
    "checklist": _checklist,
    "not_posted": _not_posted,
    "not_moderated": lambda turn, reason: say(
        turn.words("notice-not-moderated", reason=turn.words(f"not-posted-{reason}"))
    ),
    "applicant": _applicant,
    "unknown_reply": unknown_reply,
    "hidden_reply": lambda turn, reply_id: _about_reply(
        turn, existing(actions.get(turn.db, reply_id)), "notice-hidden-reply"
    ),
    "not_changed": lambda turn, reply_id: _about_reply(
        turn, existing(actions.get(turn.db, reply_id)), "notice-not-changed"
    ),
    "hazard": lambda turn, comment_id: comment_card(
        turn, existing(comments.get(turn.db, comment_id)), turn.words("notice-hazard")
    ),
    "follow_up": lambda turn, comment_id: comment_card(
        turn, existing(comments.get(turn.db, comment_id)), turn.words("notice-follow-up")
    ),
    "made_owner": lambda turn: replace(say(turn.words("notice-made-owner")), refresh_menu=True),
    "same_clips": lambda turn: say(
        turn.words("notice-same-clips"),
        buttons=[[button(turn.words("button-same-clips"), "same_clips")]],
    ),
    "disputes": lambda turn: _with_button(
        turn, turn.words("notice-disputes"), "button-review", "review"
    ),
    "retrained": lambda turn, version: _with_button(
        turn, turn.words("notice-retrained", version=version), "button-versions", "show_versions"
    ),
    "stale_faq": lambda turn, collection_id: _with_button(
        turn,
        turn.words("notice-stale-faq", clip=clip_title(turn, collection_id)),
        "button-publish",
        "preview_faq",
        collection_id,
    ),
    "not_pasted": lambda turn: _with_button(
        turn, turn.words("notice-not-pasted"), "button-inbox", "inbox"
    ),
    "answered": lambda turn, question, answer, **_: say(
        turn.words("viewer-you-asked"),
        quoted(question),
        turn.words("viewer-answer"),
        *quoted_in_full(answer),
    ),
}
