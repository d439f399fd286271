"""The demo: the real bot, on sample comments, driven from the terminal or by a short script."""

import asyncio
import threading
from functools import partial
from pathlib import Path

import click

from bot.chat import application
from bot.chat.application import Running
from bot.chat.catalogue import find_label
from bot.chat.notifying import deliver_notices
from bot.cli.comments import sort_with_progress
from bot.demo.telegram import InProcess, Shown, Telegram
from bot.demo.terminal import Numbered, narrate, show
from faq_store import comments, people, preferences, questions
from faq_store.people import COMMAND_LINE, Person, Role
from jobs.files.reading import read_file
from jobs.ingest.importing import import_comments
from jobs.install import Install
from jobs.platforms.incoming import Incoming
from jobs.reports.digest import send_digest_if_due
from jobs.sorting.sorter import sort_pending

TOKEN = "1000:demo"
SAMPLES = Path(__file__).with_name("samples.jsonl")
_CLIP = "pancakes"
_OWNER = {"id": 1, "is_bot": False, "first_name": "You", "language_code": "en"}
_ANSWER = "Stir 1 tablespoon of lemon juice into 240 ml of milk, and wait 5 minutes."
_FOR_THE_ALLERGY = "Soy milk with lemon juice works. The butter is dairy too, so use oil."
_GUIDE = """You are the clip's owner, and this is your chat with the bot.
  a number     taps that button
  /inbox       or any other command; /help lists them
  some text    answers the question that the bot has put to you
  > some text  replies to the bot's last message
  + some text  is a new comment from a viewer, in Thai, Korean or English
  q            quits; nothing is kept"""


async def play(install: Install, *, interactive: bool) -> None:
    narrate("Sorting model-written sample comments in Thai, Korean and English.")
    await asyncio.to_thread(_prepare, install)
    telegram = Telegram()
    async with application.running(
        install, application.build(install, TOKEN, InProcess(telegram)), scheduled=False
    ) as running:
        session = _Session(install, telegram, running)
        await (session.converse() if interactive else session.follow_script())


def _prepare(install: Install) -> None:
    db = install.db
    people.admit(db, Person(1, "You", Role.OWNER, reachable=True), Role.OWNER)
    import_comments(db, COMMAND_LINE, [read_file(SAMPLES).comments], partial(find_label, db))
    sort_with_progress(install)
    preferences.DIGEST_MINUTES.set(db, 0)
    preferences.LAST_DIGEST_QUESTION.set(db, questions.last_id(db))


class _Session:
    def __init__(self, install: Install, telegram: Telegram, running: Running) -> None:
        self._install, self._telegram, self._running = install, telegram, running
        self._buttons: list[Numbered] = []
        self._shown: dict[int, str] = {}
        self._last: Shown | None = None

    async def converse(self) -> None:
        narrate(_GUIDE)
        await self._do("/inbox")
        while (line := await _read_line()) not in ("q", "quit", "exit"):
            if line:
                await self._do(line)

    async def follow_script(self) -> None:
        """The samples' most asked question is what to use instead of buttermilk."""
        await self._type("/inbox")
        await self._tap("Start answering")
        await self._type(_ANSWER)
        await self._tap("Reply to")
        narrate("The next most asked comes up by itself. One answer will do for today.")
        await self._tap("Finish")
        while self._number_of("Reply to"):  # repeats that were in other groups
            await self._tap("Reply to")
        await self._tap("One by one")
        if self._last and "dairy allergy" in self._last.text:
            await self._type(_FOR_THE_ALLERGY)
        await self._tap("Finish")
        await self._tap("Put the rest aside")
        if self._last and "Still waiting" in self._last.text:
            await self._tap("Put the suggestions aside")
        narrate("The inbox is empty. Later, another viewer asks:")
        await self._type("+ No buttermilk in my fridge, what can I use instead?")
        await self._tap("Use")
        narrate("That is the loop. In a terminal, clipfaq demo lets you drive it yourself.")

    async def _type(self, line: str) -> None:
        click.secho(f"\nyou: {line}", fg="green")
        await self._do(line)

    async def _tap(self, label: str) -> None:
        if not (number := self._number_of(label)):
            raise LookupError(f"the script expected a button {label!r}")
        click.secho(f"\nyou: [{number}] {self._buttons[number - 1][1]['text']}", fg="green")
        await self._do(str(number))

    def _number_of(self, label: str) -> int | None:
        numbered = enumerate(self._buttons, 1)
        return next((n for n, (_, button) in numbered if button["text"].startswith(label)), None)

    async def _do(self, line: str) -> None:
        telegram = self._telegram
        if line.isdecimal() and 1 <= int(line) <= len(self._buttons):
            message, button = self._buttons[int(line) - 1]
            telegram.tap(_OWNER, message, button["callback_data"])
        elif line.startswith("+"):
            await asyncio.to_thread(self._receive_comment, line[1:].strip())
        else:
            telegram.send(
                _OWNER, 1, line.lstrip("> ") or line, self._last if line.startswith(">") else None
            )
        while telegram.updates or self._running.intake.in_progress:
            await asyncio.sleep(0.01)
        await asyncio.to_thread(self._run_jobs)
        await deliver_notices(self._install, self._running.bot)
        self._show_news()

    def _receive_comment(self, text: str) -> None:
        db = self._install.db
        comment = Incoming(text or "?", f"demo-{comments.last_id(db)}", clip=_CLIP)
        import_comments(db, COMMAND_LINE, [[comment]], partial(find_label, db))

    def _run_jobs(self) -> None:
        sort_pending(self._install)
        send_digest_if_due(self._install.db)

    def _show_news(self) -> None:
        news = {message.id: message for message in self._telegram.changed}
        if not (news or self._telegram.alerts):
            narrate("(That asks nothing, so the bot stays quiet.)")
        for alert in self._telegram.alerts:
            narrate(alert)
        if any(message.buttons for message in news.values()):
            self._buttons = []
        for message in news.values():
            only_lost_its_buttons = (
                not message.buttons and self._shown.get(message.id) == message.html
            )
            self._shown[message.id] = message.html
            if not only_lost_its_buttons:
                show(message, self._buttons)
                self._last = message
        self._telegram.changed.clear()
        self._telegram.alerts.clear()


async def _read_line() -> str:
    """In a daemon thread, so that Ctrl-C does not wait for Enter."""
    loop = asyncio.get_running_loop()
    line: asyncio.Future[str] = loop.create_future()

    def read() -> None:
        try:
            typed = input("\nyou: ").strip()
        except EOFError:
            typed = "q"
        loop.call_soon_threadsafe(line.set_result, typed)

    threading.Thread(target=read, daemon=True).start()
    return await line
