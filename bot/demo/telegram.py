"""A Telegram that lives in this process: the Bot API on one side, people's phones on the other."""

import asyncio
import itertools
import json
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from telegram.request import BaseRequest, RequestData

from bot.chat.markup import without_markup

Json = dict[str, Any]
BOT: Json = {"id": 1000, "is_bot": True, "first_name": "clipfaq", "username": "clipfaq_demo_bot"}


@dataclass
class Shown:
    """A message from the bot, as it looks now."""

    id: int
    chat_id: int
    html: str
    markup: Json
    photo: Any = None
    document: Any = None

    @property
    def text(self) -> str:
        return without_markup(self.html)

    @property
    def rows(self) -> list[list[Json]]:
        return list(self.markup.get("inline_keyboard", []))

    @property
    def buttons(self) -> list[Json]:
        return [button for row in self.rows for button in row]


@dataclass
class Telegram:
    updates: list[Json] = field(default_factory=list)
    """Those that the bot has not confirmed yet."""
    messages: dict[int, Shown] = field(default_factory=dict)
    changed: list[Shown] = field(default_factory=list)
    """Each message again whenever it is sent or edited."""
    alerts: list[str] = field(default_factory=list)
    _ids: Callable[[], int] = field(default_factory=lambda: itertools.count(1).__next__)

    def send(
        self,
        user: Json,
        chat_id: int,
        text: str | None,
        reply_to: Shown | None = None,
        **extra: Any,
    ) -> Json:
        message = (
            self._envelope(self._ids(), chat_id, user) | extra | ({"text": text} if text else {})
        )
        if reply_to:
            message["reply_to_message"] = self._as_json(reply_to)
        return self.push(message=message)

    def tap(self, user: Json, message: Shown, data: str) -> Json:
        query = {"id": str(self._ids()), "from": user, "chat_instance": "1", "data": data}
        return self.push(callback_query=query | {"message": self._as_json(message)})

    def push(self, **content: Json) -> Json:
        self.updates.append(update := {"update_id": self._ids(), **content})
        return update

    def call(self, method: str, parameters: Json) -> Any:
        """One Bot API request. getUpdates returns at once; waiting is the transport's business."""
        match method:
            case "getMe":
                return BOT
            case "getUpdates":
                while self.updates and self.updates[0]["update_id"] < int(
                    parameters.get("offset", 0)
                ):
                    self.updates.pop(0)
                return self.updates[:100]
            case "sendMessage" | "sendPhoto" | "sendDocument":
                text = parameters.get("text") or parameters.get("caption", "")
                shown = Shown(
                    self._ids(), int(parameters["chat_id"]), text, {}, parameters.get("photo")
                )
                shown.document = parameters.get("document")
                self.messages[shown.id] = shown
                return self._show(shown, parameters)
            case "editMessageText" | "editMessageReplyMarkup":
                return self._show(self.messages[int(parameters["message_id"])], parameters)
            case "answerCallbackQuery" if "text" in parameters:
                self.alerts.append(parameters["text"])
        return True

    def _show(self, shown: Shown, parameters: Json) -> Json:
        shown.html, shown.markup = (
            parameters.get("text", shown.html),
            parameters.get("reply_markup", {}),
        )
        self.changed.append(shown)
        return self._as_json(shown)

    def _as_json(self, shown: Shown) -> Json:
        return self._envelope(shown.id, shown.chat_id, BOT) | {"text": shown.text}

    def _envelope(self, message_id: int, chat_id: int, sender: Json) -> Json:
        kind = {"type": "private"} if chat_id > 0 else {"type": "supergroup", "title": "A group"}
        return {
            "message_id": message_id,
            "date": int(time.time()),
            "chat": {"id": chat_id, **kind},
            "from": sender,
        }


class InProcess(BaseRequest):
    """Takes the place of python-telegram-bot's HTTP client."""

    def __init__(self, telegram: Telegram) -> None:
        self._telegram = telegram

    @property
    def read_timeout(self) -> None:
        return None

    async def initialize(self) -> None:
        """There is no connection to open."""

    async def shutdown(self) -> None:
        """Nor one to close."""

    async def do_request(
        self, url: str, method: str, request_data: RequestData | None = None, *_: Any, **__: Any
    ) -> tuple[int, bytes]:
        parameters: Json = dict(request_data.parameters) if request_data else {}
        if request_data and request_data.contains_files:
            parameters["document" if url.endswith("Document") else "photo"] = True
        while (result := self._telegram.call(url.rpartition("/")[2], parameters)) == []:
            await asyncio.sleep(0.01)
        return 200, json.dumps({"ok": True, "result": result}).encode()
