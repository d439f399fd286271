"""The record types that a handler may name. Whatever it wants done, an operation does."""

from faq_store.actions import ActionKind
from faq_store.concerns import Concern
from faq_store.dismissals import Scope
from faq_store.feeds import Feed
from faq_store.people import Chat, Purpose, Role

__all__ = ["ActionKind", "Chat", "Concern", "Feed", "Purpose", "Role", "Scope"]
