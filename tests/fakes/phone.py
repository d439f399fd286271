"""People's side of a conversation with the running bot."""

import asyncio

from bot.chat.notifying import deliver_notices
from bot.chat.schedule import JOBS


class Seen(list):
    """The messages that a step sent or changed."""

    @property
    def text(self):
        return "\n".join(message.text for message in self)

    @property
    def buttons(self):
        return [button for message in self for button in message.buttons]

    @property
    def labels(self):
        return [button["text"] for button in self.buttons]


class Phone:
    def __init__(self, bot, user_id, name, language="en", chat_id=None):
        self.bot, self.telegram, self.chat_id = bot, bot.telegram, chat_id or user_id
        self.user = {"id": user_id, "is_bot": False, "first_name": name, "language_code": language}
        self.taps = 0

    def in_group(self, chat_id):
        return Phone(
            self.bot, self.user["id"], self.user["first_name"], self.user["language_code"], chat_id
        )

    async def say(self, text, to=None, **extra):
        return await self.bot.after(
            lambda: self.telegram.send(self.user, self.chat_id, text, to, **extra), self.chat_id
        )

    async def upload(self, name, content, caption=None):
        file_id = f"file{len(self.telegram.files)}"
        self.telegram.files[file_id] = content if isinstance(content, bytes) else content.encode()
        document = {
            "file_id": file_id,
            "file_unique_id": file_id,
            "file_name": name,
            "file_size": len(content),
        }
        return await self.say(None, document=document, **({"caption": caption} if caption else {}))

    def find(self, label, on=None):
        """The newest button with that label, or else with that in its label."""
        messages = (
            [on]
            if on
            else [m for m in reversed(self.telegram.messages.values()) if m.chat_id == self.chat_id]
        )
        for message in messages:
            found = sorted(
                (b for b in message.buttons if label in b["text"]), key=lambda b: b["text"] != label
            )
            if found:
                return message, found[0]
        raise AssertionError(
            f"no button {label!r} in {[[b['text'] for b in m.buttons] for m in messages[:3]]}"
        )

    async def tap(self, label, on=None):
        message, button = self.find(label, on)
        return await self.press(message, button["callback_data"])

    async def press(self, message, data):
        self.taps += 1
        return await self.bot.after(
            lambda: self.telegram.tap(self.user, message, data), self.chat_id
        )


class RunningBot:
    """The real bot with its schedule off, so that a test says when the jobs run."""

    def __init__(self, install, telegram):
        self.install, self.telegram = install, telegram
        self.running = None

    def phone(self, user_id, name, language="en"):
        return Phone(self, user_id, name, language)

    async def after(self, step, chat_id=None):
        start = len(self.telegram.changed)
        step()
        async with asyncio.timeout(120):
            while self.telegram.updates or self.running.intake.in_progress:
                await asyncio.sleep(0.002)
        return self._since(start, chat_id)

    async def work(self, *jobs):
        start = len(self.telegram.changed)
        for name in jobs or ("pull", "sort", "report", "post"):
            await asyncio.to_thread(JOBS[name][0], self.install)
        await deliver_notices(self.install, self.running.bot)
        return self._since(start, None)

    def _since(self, start, chat_id):
        changed = {message.id: message for message in self.telegram.changed[start:]}
        return Seen(message for message in changed.values() if chat_id in (None, message.chat_id))
