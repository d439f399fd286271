"""Asking a helper for an answer, and showing it to an owner."""

from dataclasses import replace

from bot.chat.actions import LABELLERS, handles
from bot.chat.markup import bold, copyable, italic, quoted, quoted_in_full, shortened
from bot.chat.screen import Screen, button, call, say
from bot.chat.screens.concerns import to_inbox
from bot.chat.screens.groups import answer_prompt, heading
from bot.chat.screens.parts import BUTTON_CHARACTERS, clip_title, pager, window
from bot.chat.screens.ticklist import keep_draft
from bot.chat.turn import Turn
from faq_store import groups, people, proposals
from jobs.errors import existing
from jobs.triage.proposing import still_waiting


@handles(tap=True, who=LABELLERS)
def ask_for_proposal(turn: Turn, skipped: int = 0) -> Screen:
    words, back = turn.words, button(turn.words("button-review"), "review")
    if not (found := proposals.next_without(turn.db, skipped)):
        return say(words("nothing-to-propose"), buttons=[[back]])
    group_id, question = found
    clip_id = existing(groups.get(turn.db, group_id)).collection_id
    return Screen(
        [bold(clip_title(turn, clip_id)), quoted(question), words("type-proposal")],
        [[button(words("button-skip"), "ask_for_proposal", skipped + 1), back]],
        on_reply=call("take_proposal", group_id, skipped),
        listens=True,
    )


@handles(tap=True)
def show_proposal(turn: Turn, page: int = 0) -> Screen:
    words, found = turn.words, proposals.waiting(turn.db, *window(page, 1))
    if not found:
        return say(words("no-proposals"), buttons=[[to_inbox(turn)]])
    proposal = found[0]
    group = existing(groups.get(turn.db, proposal.group_id))
    name = shortened(existing(people.get(turn.db, proposal.person_id)).name, BUTTON_CHARACTERS)
    seen = keep_draft(turn, group.title)
    choices = [
        button(words("button-save-proposal"), "adopt_proposal", proposal.id, seen),
        button(words("button-edit"), "edit_proposal", proposal.id),
        button(words("button-discard"), "discard_proposal", proposal.id),
    ]
    return say(
        heading(turn, group),
        quoted(group.title),
        italic(words("proposed-by", name=name)),
        *quoted_in_full(proposal.text),
        buttons=[choices, pager(found, page, "show_proposal", size=1)],
    )


@handles(tap=True)
def edit_proposal(turn: Turn, proposal_id: int) -> Screen:
    proposal = still_waiting(turn.db, proposal_id)
    asking = answer_prompt(turn, existing(groups.get(turn.db, proposal.group_id)))
    return replace(asking, blocks=[*asking.blocks, *copyable(proposal.text)])
