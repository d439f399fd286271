"""Who may use the bot: pairing, invitations, and taking rights away."""

import secrets
import time
from dataclasses import replace
from enum import StrEnum

from faq_store import notices, people, preferences
from faq_store.database import Database, transaction
from faq_store.people import Chat, Person, Role
from jobs.errors import RefusedError, existing
from jobs.learning.crowd import recount_votes_of
from jobs.posting.outcomes import withdraw_approvals


class Invitation(StrEnum):
    PAIRING = "pairing"
    CO_OWNER = "co_owner"
    HELPER = "helper"


_DAY = 86_400
LIFETIME_SECONDS = {
    Invitation.PAIRING: 15 * 60,
    Invitation.CO_OWNER: _DAY,
    Invitation.HELPER: 7 * _DAY,
}


def has_owner(db: Database) -> bool:
    return bool(people.with_role(db, Role.OWNER))


def invite(db: Database, by: Person, kind: Invitation) -> str:
    """The token for a /start link. It replaces any earlier one of its kind."""
    token = secrets.token_hex(20)
    with transaction(db):
        people.withdraw_invitations(db, kind)
        people.add_invitation(db, token, kind, by, time.time() + LIFETIME_SECONDS[kind])
    return token


def redeem(db: Database, person: Person, token: str) -> Invitation:
    with transaction(db):
        if not (found := people.invitation_kind(db, token)):
            raise RefusedError("invitation")
        kind = Invitation(found)
        if kind == Invitation.PAIRING:
            people.admit(db, person, Role.OWNER)
        elif person.is_owner:
            raise RefusedError("invitation-own")
        elif person.role == Role.BANNED:
            raise RefusedError("invitation")
        elif kind == Invitation.HELPER:
            people.admit(db, person, Role.HELPER)
            return kind  # one link serves a crowd
        else:
            people.admit(db, person, Role(person.role))
            people.mark_applied(db, person.id)
            notices.tell_owners(db, "applicant", person_id=person.id)
        people.withdraw_invitations(db, kind)
    return kind


def decide_on_applicant(db: Database, person_id: int, *, accepted: bool) -> Person:
    with transaction(db):
        person = existing(people.get(db, person_id))
        if not person.applied_at or person.applied_at < time.time() - _DAY:
            raise RefusedError("invitation")
        people.admit(db, person, Role.OWNER if accepted else Role(person.role))
        if accepted:
            notices.tell(db, person.id, "made_owner")
    return person


def remove(db: Database, person_id: int) -> Person:
    """A co-owner's labels and answers stay. A helper is banned, and their votes are withdrawn."""
    with transaction(db):
        person = existing(people.get(db, person_id))
        if person.is_owner and len(people.with_role(db, Role.OWNER)) == 1:
            raise RefusedError("last-owner")
        people.demote(
            db, person.id, Role.BANNED if person.role in (Role.HELPER, Role.BANNED) else Role.VIEWER
        )
        withdraw_approvals(db, person.id)
        recount_votes_of(db, [person.id])
    return person


def lift_ban(db: Database, person_id: int) -> Person:
    person = existing(people.get(db, person_id))
    if person.role == Role.BANNED:
        people.admit(db, person, Role.VIEWER)
    return person


def remove_all_owners(db: Database) -> None:
    """After a lost phone, which is still in the team's groups and may have queued replies."""
    with transaction(db):
        for owner in people.with_role(db, Role.OWNER):
            people.demote(db, owner.id, Role.VIEWER)
            withdraw_approvals(db, owner.id)
        for chat in people.chats(db):
            people.close_chat(db, chat.id)
        preferences.POSTING_PAUSED.set(db, True)


def recognise(db: Database, seen: Person, *, language_is_known: bool) -> Person:
    """Takes in what Telegram says of them now. Strangers are viewers, and are not stored."""
    if not (known := people.get(db, seen.id)):
        return seen
    language = seen.language if language_is_known and not known.language_chosen else known.language
    now = replace(
        known, name=seen.name, language=language, reachable=known.reachable or seen.reachable
    )
    if now != known:
        people.refresh(db, now)
    return now


def make_helper(db: Database, person: Person) -> Person:
    """For a member of a group that an owner has opened to labelling."""
    people.admit(db, person, Role.HELPER)
    return replace(person, role=Role.HELPER)


def open_chat(db: Database, chat: Chat) -> None:
    people.open_chat(db, chat)


def close_chat(db: Database, chat_id: int) -> None:
    people.close_chat(db, chat_id)
