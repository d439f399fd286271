"""The record types that a handler may name. Whatever it wants done, an operation does."""

from faq_store.dismissals import Scope
from faq_store.feeds import Feed
from faq_store.people import Chat, Purpose, Role

__all__ = ["Chat", "Feed", "Purpose", "Role", "Scope"]
