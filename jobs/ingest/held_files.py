"""A file that was sent in the chat, kept as a draft until the owner has said how to read it."""

import base64
import io
import zlib

from faq_store import conversation
from faq_store.database import Database
from jobs.errors import RefusedError


def hold(db: Database, content: bytes) -> int:
    return conversation.add_draft(db, base64.b64encode(zlib.compress(content, 1)).decode())


def open_held(db: Database, file_id: int) -> io.BytesIO:
    if (packed := conversation.draft(db, file_id)) is None:
        raise RefusedError("old-button")
    return io.BytesIO(zlib.decompress(base64.b64decode(packed)))


def let_go(db: Database, file_id: int) -> None:
    conversation.delete_draft(db, file_id)
