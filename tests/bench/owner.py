"""An owner in a hurry works through labelled comments, by the real bot's buttons alone.

Seven tenths of each clip's comments are there at the start, from the fortnight before, and the
rest come over five days. Each day the owner answers every group of two or more for the question in
its title, sends whatever starts ticked, accepts every suggestion, and puts the rest aside. A
command counts as a tap.
"""

import asyncio
import json
import random
import re
import time
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import click
import time_machine

from bot.chat import application
from bot.demo.telegram import InProcess, Telegram
from faq_store import actions, comments, conversation, groups, inbox, questions
from jobs.ingest import watching
from jobs.ingest.pulling import pull
from jobs.posting.poster import post_due
from nlp.language import language_of
from tests.bench.measuring import read_rows, scratch_install
from tests.fakes import youtube as fake_youtube
from tests.fakes.phone import RunningBot
from tests.fakes.telegram import TOKEN
from tests.helpers import OWNER, sign_in

_AT_THE_START, _DAYS, _DAY = 0.7, 5, 86_400
_PREFERRED = (
    *("Reply to ", "Start answering", "Finish", "Only save", "Next question"),
    *("Suggested replies", "Put the rest aside", "Put the suggestions aside", "Look again"),
)
_ANSWERS = {
    "en": "Here is the answer to your question, and thank you for asking. #{}",
    "th": "นี่คือคำตอบสำหรับคำถามของคุณ ขอบคุณที่ถามมานะคะ #{}",
    "ko": "질문하신 내용에 대한 답변이에요. 물어봐 주셔서 고마워요. #{}",
}


class Channel:
    """The fake YouTube's side, which knows the labels."""

    def __init__(self, youtube, clips):
        self.youtube, self.rows, self.on_clip = youtube, {}, defaultdict(list)
        youtube.videos.clear()
        self.keys = {clip: f"clip{number:07}" for number, clip in enumerate(clips)}
        for clip, rows in clips.items():
            description = next((r["description"] for r in rows if r.get("description")), "")
            title = rows[0].get("title") or self.keys[clip]
            youtube.videos[self.keys[clip]] = fake_youtube.Video(title, description=description)

    def receive(self, clip, rows, within_days):
        for place, row in enumerate(rows):
            days_ago = within_days * (1 - (place + 1) / len(rows))
            made = self.youtube.comment(row["text"], self.keys[clip], days_ago=days_ago)
            self.rows[made.id] = row
            self.on_clip[made.video].append(made)

    def asks(self, comment):
        return self.rows[comment.id].get("groups", [])

    def answers_got(self, comment):
        replies = self.youtube.owner_replies(comment)
        return {int(number) for text in replies for number in re.findall(r"#(\d+)$", text, re.M)}


class HurriedOwner:
    def __init__(self, bot, channel, most_answers):
        self.bot, self.channel, self.most_answers = bot, channel, most_answers
        self.phone = bot.phone(OWNER.id, OWNER.name)
        self.answers = []
        """For each, the comment whose words were the title, and the question that it fits."""
        self.slowest = 0.0
        self._suggestions_seen = set()

    async def empty_the_inbox(self):
        self._suggestions_seen.clear()
        message = await self._open_inbox()
        while not message.text.startswith("Nothing is waiting"):
            shown = await self._act_on(message)
            await self.bot.work("sort")  # as it does while the owner reads
            message = shown[-1] if shown else await self._open_inbox()

    async def _open_inbox(self):
        self.phone.taps += 1
        return (await self.phone.say("/inbox"))[0]

    async def _act_on(self, message):
        """Nothing if the message leads no further."""
        labels = [button["text"] for button in message.buttons]
        if "Finish" in labels and len(self.answers) != self.most_answers:
            return await self._answer(message)
        if message.text.startswith("Suggested replies.") and "Tick all" in labels:
            return await self.phone.tap("Tick all", on=message)
        if "Use" in labels:
            return await self.phone.tap("Use", on=message)
        # The same count twice means that those suggestions cannot be sent.
        labels = [label for label in labels if label not in self._suggestions_seen]
        if len(self.answers) == self.most_answers or self._suggestions_seen:
            labels = [label for label in labels if label != "Start answering"]
        choice = next((x for start in _PREFERRED for x in labels if x.startswith(start)), None)
        if choice and choice.startswith("Suggested replies"):
            self._suggestions_seen.add(choice)
        return choice and await self.phone.tap(choice, on=message)

    async def _answer(self, card):
        comment, slug = self._in_title(card)
        self.answers.append((comment, slug))
        text = _ANSWERS.get(language_of(comment.text), _ANSWERS["en"]).format(len(self.answers) - 1)
        start = time.perf_counter()
        shown = await self.phone.say(text)
        self.slowest = max(self.slowest, time.perf_counter() - start)
        return shown

    def _in_title(self, card):
        """The store only says whose words the title is; what they ask comes from the labels."""
        db = self.bot.install.db
        group = groups.get(db, int(conversation.card(db, card.chat_id, card.id).subject[6:]))
        members = questions.members(db, group.id)
        asked = next((q for q in members if q.text == group.title), members[0])
        comment = self.channel.youtube.comments[comments.get(db, asked.comment_id).source_id]
        slugs = self.channel.asks(comment)
        return comment, slugs[min(asked.position, len(slugs) - 1)] if slugs else None


def score(channel, answers):
    """A reply fits if each answer in it was typed for that comment, or for a question it asks."""
    typed_for = defaultdict(set)
    for comment, slug in answers:
        typed_for[comment.video, slug].add(comment.id)
    titles = {comment.id for comment, _ in answers}
    replies = wrong = further = served = 0
    for comment in (comment for clip in channel.on_clip.values() for comment in clip):
        asks, got = channel.asks(comment), [answers[n] for n in channel.answers_got(comment)]
        fits = [t is comment or (t.video == comment.video and slug in asks) for t, slug in got]
        replies += bool(got)
        wrong += not all(fits)
        if comment.id not in titles and any(typed_for[comment.video, slug] for slug in asks):
            further += 1
            served += any(fits)
    is_labelled = all("groups" in row for row in channel.rows.values())
    return {
        "wrong": round(wrong / replies, 3) if is_labelled and replies else None,
        "served": round(served / further, 3) if is_labelled and further else None,
        "replies": replies,
    }


async def _post_everything(install, clock):
    while actions.waiting_count(install.db):
        clock.shift(21)
        await asyncio.to_thread(post_due, install)


async def live(install, youtube, clips, clock, *, backlog):
    channel, telegram = Channel(youtube, clips), Telegram()
    days = defaultdict(dict)
    for clip, rows in clips.items():
        cut = len(rows) if backlog else round(_AT_THE_START * len(rows))
        days[0][clip] = rows[:cut]
        for day in range(0 if backlog else _DAYS):
            days[day + 1][clip] = rows[cut + day :: _DAYS]
    sign_in(install)
    watching.watch(install, fake_youtube.HANDLE)
    bot, built = (
        RunningBot(install, telegram),
        application.build(install, TOKEN, InProcess(telegram)),
    )
    async with application.running(install, built, scheduled=False) as bot.running:
        owner = HurriedOwner(bot, channel, backlog or None)
        for day, arrivals in days.items():
            for clip, rows in arrivals.items():
                channel.receive(clip, rows, 0.5 if day else 14)
            await asyncio.to_thread(pull, install, now=True)
            await bot.work("sort", "report")
            await owner.empty_the_inbox()
            await _post_everything(install, clock)
            click.echo(f"day {day}: {len(owner.answers)} answers, {owner.phone.taps} taps so far")
            clock.shift(_DAY)
        await bot.work("sort")
    click.echo(f"slowest from an answer to its ticks: {owner.slowest:.2f} s")
    return score(channel, owner.answers) | {
        "taps": owner.phone.taps,
        "typed": len(owner.answers),
        "left": inbox.tally(install.db).waiting,
    }


@click.command(help=__doc__)
@click.argument("files", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--backlog",
    type=click.IntRange(1),
    metavar="ANSWERS",
    help="Everything is there at the start, and the owner stops at this many answers.",
)
@click.option("--seed", default=0, help="For the order in which comments come.")
def main(files, backlog, seed):
    clips = defaultdict(list)
    for path in files:
        for row in read_rows(path):
            clips[path, row["clip"]].append(row)
    chance = random.Random(seed)
    for rows in clips.values():
        chance.shuffle(rows)
    with (
        closing(fake_youtube.FakeYouTube()) as youtube,
        scratch_install(
            CLIPFAQ_YOUTUBE_URL=youtube.url,
            CLIPFAQ_OAUTH_URL=youtube.url,
            CLIPFAQ_YOUTUBE_KEY=fake_youtube.KEY,
            CLIPFAQ_YOUTUBE_QUOTA="1000000",  # a day's quota would only put replies off
        ) as install,
        time_machine.travel(time.time()) as clock,
    ):
        click.echo(json.dumps(asyncio.run(live(install, youtube, clips, clock, backlog=backlog))))


if __name__ == "__main__":
    main()
