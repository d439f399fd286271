"""The demo's Telegram, served over HTTP and as strict as the real one."""

import json
import re
import threading
from email import message_from_bytes
from urllib.parse import parse_qsl

from bot.chat.markup import without_markup
from bot.demo.telegram import Telegram
from tests.fakes.server import Answer, Dropped, Server

TOKEN = "123456789:AAFakeTokenForTestsOnly_0123456789a"
# Required, then optional: the part of each method that this fake implements.
_PARAMETERS = {
    "getMe": ("", ""),
    "deleteWebhook": ("", ""),
    "getUpdates": ("", "offset limit timeout allowed_updates"),
    "sendMessage": (
        "chat_id text",
        "parse_mode link_preview_options reply_markup message_thread_id",
    ),
    "sendPhoto": ("chat_id photo", "caption parse_mode reply_markup message_thread_id"),
    "sendDocument": ("chat_id document", "caption parse_mode message_thread_id"),
    "editMessageText": ("chat_id message_id text", "parse_mode link_preview_options reply_markup"),
    "editMessageReplyMarkup": ("chat_id message_id", "reply_markup"),
    "answerCallbackQuery": ("callback_query_id", "text show_alert"),
    "deleteMessage": ("chat_id message_id", ""),
    "setMyCommands": ("commands", "scope language_code"),
    "getFile": ("file_id", ""),
}
_JSON = {"reply_markup", "commands", "scope"}
_MARKUP = re.compile(
    r'<(/?)(b|i|code|pre|blockquote|a)(?: href="[^"<>]+")?>|&(?:lt|gt|amp|quot|#x?\w+);|[<>&]'
)


def _refuse(code, description, **parameters):
    raise Answer(
        code,
        {
            "ok": False,
            "error_code": code,
            "description": description,
            **({"parameters": parameters} if parameters else {}),
        },
    )


def _units(text):
    return len(text.encode("utf-16-le")) // 2


class FakeTelegram(Telegram):
    def __init__(self):
        super().__init__()
        self.rejected, self.deleted, self.menus, self.files = [], [], {}, {}
        self.blocked_by, self.migrated = set(), {}
        self.topics, self.topic_of = {}, {}
        """Whether each topic is open, and the topic of each message that the bot sent."""
        self.floods = 0
        self.offline = False
        self._news = threading.Condition()
        self._server = Server(self._respond)
        self.url, self.close = self._server.url, self._server.close

    def push(self, **content):
        with self._news:
            self._news.notify_all()
            return super().push(**content)

    def in_topic(self, topic):
        """What Telegram adds to a message there."""
        return {"message_thread_id": topic, "is_topic_message": True} if topic else {}

    def _show(self, shown, parameters):
        self.topic_of.setdefault(shown.id, int(parameters.get("message_thread_id", 0)) or None)
        return super()._show(shown, parameters)

    def _as_json(self, shown):
        return super()._as_json(shown) | self.in_topic(self.topic_of.get(shown.id))

    def redeliver(self, update):
        """As after a crash, when Telegram never heard that it arrived."""
        with self._news:
            self.updates.append(update)
            self._redelivering = True
            self._news.notify_all()

    _redelivering = False

    def _respond(self, request):
        if self.offline:
            raise Dropped
        if request.path.startswith("/file/"):
            return self.files[request.path.rpartition("/")[2]]
        token, _, method = request.path.removeprefix("/bot").partition("/")
        if token != TOKEN:
            _refuse(401, "Unauthorized")
        parameters = {k: json.loads(v) if k in _JSON else v for k, v in self._form(request).items()}
        with self._news:
            if problem := self._problem(method, parameters):
                self.rejected.append((method, problem))
                _refuse(400, f"Bad Request: {problem}")
            return {"ok": True, "result": self._carry_out(method, parameters)}

    def _carry_out(self, method, parameters):
        chat_id = int(parameters.get("chat_id", 0))
        if chat_id in self.blocked_by:
            _refuse(403, "Forbidden: bot was blocked by the user")
        if chat_id in self.migrated:
            _refuse(
                400,
                "Bad Request: group chat was upgraded to a supergroup chat",
                migrate_to_chat_id=self.migrated[chat_id],
            )
        if (topic := int(parameters.get("message_thread_id", 0))) and not self.topics.get(topic):
            reason = "TOPIC_CLOSED" if topic in self.topics else "message thread not found"
            _refuse(400, f"Bad Request: {reason}")
        if method == "sendMessage" and self.floods:
            self.floods -= 1
            _refuse(429, "Too Many Requests: retry after 1", retry_after=1)
        if method.startswith("edit"):
            old = self.messages[int(parameters["message_id"])]
            if (parameters.get("text", old.html), parameters.get("reply_markup", {})) == (
                old.html,
                old.markup,
            ):
                _refuse(400, "Bad Request: message is not modified")
        if method == "deleteMessage":
            self.deleted.append(int(parameters["message_id"]))
        if method == "setMyCommands":
            self.menus[
                parameters.get("scope", {}).get("chat_id", parameters.get("language_code"))
            ] = parameters["commands"]
        if method == "getFile":
            return dict.fromkeys(("file_id", "file_unique_id", "file_path"), parameters["file_id"])
        if method == "getUpdates":
            if not self.call(method, parameters):
                self._news.wait(min(float(parameters.get("timeout", 0)), 1))
            if self._redelivering:
                self._redelivering = False
                return list(self.updates)
        return self.call(method, parameters)

    def _form(self, request):
        kind = request.headers.get("Content-Type", "")
        if not kind.startswith("multipart"):
            return dict(parse_qsl(request.body.decode()))
        parts = message_from_bytes(
            f"Content-Type: {kind}\r\n\r\n".encode() + request.body
        ).get_payload()
        fields = {
            part.get_param("name", header="content-disposition"): part.get_payload(decode=True)
            for part in parts
        }
        return {
            name: value if name in ("photo", "document") else value.decode()
            for name, value in fields.items()
        }

    def _problem(self, method, parameters):
        required, optional = (set(names.split()) for names in _PARAMETERS[method])
        if wrong := (required - parameters.keys()) | (parameters.keys() - required - optional):
            return f"missing or unknown parameters {wrong}"
        if method == "answerCallbackQuery":
            return _units(parameters.get("text", "")) > 200 and "MESSAGE_TOO_LONG"
        for command in parameters.get("commands", []):
            if (
                not re.fullmatch("[a-z0-9_]{1,32}", command["command"])
                or not 0 < len(command["description"]) <= 256
            ):
                return "BOT_COMMAND_INVALID"
        for field, limit in (("text", 4096), ("caption", 1024)):
            if field in parameters and (problem := self._text_problem(parameters[field], limit)):
                return problem
        return self._keyboard_problem(parameters.get("reply_markup", {}).get("inline_keyboard", []))

    def _text_problem(self, text, limit):
        open_tags, entities = [], 0
        for found in _MARKUP.finditer(text):
            if len(found[0]) == 1 or (found[1] and (not open_tags or open_tags.pop() != found[2])):
                return f"can't parse entities at {found.start()}"
            if found[2] and not found[1]:
                open_tags.append(found[2])
                entities += 1
        if open_tags or entities > 100:
            return "can't parse entities"
        plain = without_markup(text)
        return (not plain.strip() and "message text is empty") or (
            _units(plain) > limit and "message is too long"
        )

    def _keyboard_problem(self, rows):
        buttons = [button for row in rows for button in row]
        if len(buttons) > 100 or any(len(row) > 8 for row in rows):
            return "reply markup is too long"
        for button in buttons:
            if len(button) != 2 or not button["text"].strip():
                return "text buttons are not allowed in the inline keyboard"
            if len(button.get("callback_data", "").encode()) > 64:
                return "BUTTON_DATA_INVALID"
            if len(button.get("copy_text", {}).get("text", "")) > 256:
                return "BUTTON_COPY_TEXT_INVALID"
        return None
