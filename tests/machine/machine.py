"""Owners, viewers, a platform and the machine that the bot runs on, acting in any order.

It runs once with the traits of each platform that has clips, so a new platform joins by itself.
"""

import copy
import shutil
import time
from collections import Counter
from contextlib import ExitStack, closing, suppress
from unittest import mock

import time_machine
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.internal.conjecture.engine import ConjectureRunner
from hypothesis.stateful import RuleBasedStateMachine, rule, run_state_machine_as_test

from faq_store import collections, comments, judgements, people
from faq_store.feeds import FeedKind
from faq_store.people import Person, Role
from jobs.errors import RefusedError
from jobs.ingest import watching
from jobs.ingest.pulling import pull
from jobs.people import access
from jobs.platforms import registry
from jobs.posting import outbox
from jobs.posting.automatic import ACCEPTED_IN_A_ROW, queue_automatic_replies
from jobs.posting.poster import post_due
from jobs.publishing.faq import public_entries
from jobs.settings import Settings
from jobs.sorting.sorter import sort_pending
from jobs.upkeep import backups
from tests.fakes.networks import stand_ins
from tests.fakes.platform import ACCOUNT, WRITE_FAULTS, Killed, MemoryPlatform
from tests.machine.home import Home
from tests.machine.ledger import UNSURE, Ledger
from tests.machine.owners import Owners, one_of

PLATFORMS = [name for name, traits in registry.TRAITS.items() if FeedKind.CLIP in traits.feeds]
OWNERS = [Person(1, "First", Role.OWNER), Person(2, "Second", Role.OWNER)]
CLIPS = ("pancakes", "waffles")
BUTTER, FREEZE, OVEN = "Can I use oil instead of butter?", "Can I freeze them?", "Which oven?"
ASKED = (BUTTER, BUTTER, FREEZE, f"{BUTTER} {FREEZE}", f"{BUTTER} {OVEN}", OVEN, "Lovely!")
EDITED = ("Is it ok to freeze these?", "Is there a substitute for the butter?")
HOUR, DAY = 3600, 86_400
START = 1_800_000_000

NUMBERS, PEOPLE = st.integers(0, 41), st.sampled_from(OWNERS)


class World:
    """One install, with everything round it."""

    def __init__(self, install, clock, platform):
        self.install, self.clock, self.backup = install, clock, install.home / "backup.db"
        self.platform, self.buttons, self.backed_up = platform, [], None

    @property
    def ledger(self):
        return self.platform.witness

    @property
    def owners(self):
        return Owners(self.install, self.ledger, self.buttons)

    def open(self, screen, n):
        shown = getattr(self.owners, f"open_{screen}")(n)
        self.buttons += shown[::-1]
        return shown

    def open_and_tap(self, by, screen, n):
        for button in self.open(screen, n)[:1]:
            known = len(self.buttons)
            self.owners.tap(by, button)
            for follower in self.buttons[known:]:
                if follower[0] == "update_posted" and n % 2 == 0:
                    self.owners.tap(by, follower)

    def read(self):
        pull(self.install, now=True)
        sort_pending(self.install)
        queue_automatic_replies(self.install)

    def post(self):
        self.clock.shift(21)
        self.ledger.refused_texts = self.owners.refused_texts
        try:
            post_due(self.install)
        except Killed:
            self.install.restart()
        finally:
            self.ledger.refused_texts = None

    def back_up(self):
        self.backup.unlink(missing_ok=True)
        backups.back_up(self.install, self.backup)
        self.backed_up = copy.deepcopy((self.ledger.decisions, self.ledger.consents))

    def restore(self, *, database_is_lost):
        self.install.close()
        if database_is_lost:
            self.install.database_file.unlink()
        backups.restore(self.install, self.backup)
        shutil.rmtree(self.install.home / "backups", ignore_errors=True)
        self.install.restart()
        self.ledger.decisions, consents = copy.deepcopy(self.backed_up)
        if database_is_lost:  # nothing can tell it that a retraction was undone since
            self.ledger.consents += [consent for consent in consents if consent.text is None]
        self.ledger.lasting = [d for d in self.ledger.lasting if d.key[0] != "automatic"]
        self.admit_owners()

    def admit_owners(self):
        for owner in OWNERS:
            people.admit(self.install.db, owner, Role.OWNER)
        self.set_paused(False)

    def set_paused(self, paused):
        (outbox.pause if paused else outbox.resume)(self.install.db)
        self.ledger.paused = paused

    def viewers_comment(self, n):
        found = [post for post in self.platform.posts.values() if post.author != ACCOUNT.name]
        return one_of(found[::-1], n)

    def check(self):
        db, ledger = self.install.db, self.ledger
        stored = {comment.source_id: comment for comment in comments.above(db, 0, -1)}
        for (source_id, text), label in ledger.standing("label").items():
            if (comment := stored.get(source_id)) and comment.text == text and label != UNSURE:
                assert (comment.label, comment.labelled_by) == (label, "owner"), "a label was lost"
        in_use = {
            text for (text,) in db.execute("SELECT text FROM wordings WHERE retired_at IS NULL")
        }
        for (text,), stands in ledger.standing("answer").items():
            assert stands is not True or text in in_use, f"the answer {text!r} was lost"
        for source_id in {key[0] for key in ledger.standing("refused")} & stored.keys():
            kept = judgements.refusals(db, [stored[source_id].id])[stored[source_id].id]
            assert self.owners.refused_groups(source_id) <= kept, f"{source_id} lost a refusal"
        ticked = ledger.standing("shown")
        for clip in collections.published(db):
            for entry in public_entries(db, clip):
                assert ticked.get((clip.id, entry.group.id)), f"{entry} is visible without a tick"

    def settle_in(self):
        """A channel some days old: one answer is automatic, two are published, and more wait."""
        first = OWNERS[0]
        self.admit_owners()
        for clip in CLIPS:
            watching.watch(self.install, clip)
        for text in (BUTTER, FREEZE):
            self.platform.add(CLIPS[0], text)
            self.read()
        for group in range(2):
            self.open_and_tap(first, "answer", 4 * group)
        for _ in range(ACCEPTED_IN_A_ROW):
            self.platform.add(CLIPS[0], BUTTER)
            self.read()
            self.open_and_tap(first, "offer", 0)
            self.post()
        self.open_and_tap(first, "publishing", 0)
        self.open_and_tap(first, "automatic", 0)
        self.back_up()
        self.platform.add(CLIPS[1], BUTTER)
        for text in (*ASKED[1:5], FREEZE):
            self.platform.add(CLIPS[0], text)
        self.read()
        self.post()
        assert self.ledger.writes == {"replies": ACCEPTED_IN_A_ROW, "automatic replies": 1}
        self.ledger.writes.clear()
        del self.buttons[:-4]


class Machine(RuleBasedStateMachine):
    """Few rules with wide choices, so that a run is dense in taps and in the jobs that follow."""

    def __init__(self, world, tally):
        super().__init__()
        self.world, self.platform, self.tally = world, world.platform, tally

    def teardown(self):
        self.tally.update(self.world.ledger.writes, runs=1)

    def step(self, act, then=()):
        self.world.clock.shift(1)
        self.tally["steps"] += 1
        with suppress(RefusedError):
            act()
        for job in then:
            getattr(self.world, job)()
        self.world.check()

    THEN = st.sampled_from([(), (), (), ("post",), ("post",), ("read", "post")])

    @rule(
        by=PEOPLE,
        screen=st.sampled_from(["suggestions", "waiting", "offer", "own_words", "outbox"]),
        n=NUMBERS,
        then=THEN,
    )
    def owner_replies(self, by, screen, n, then):
        self.step(lambda: self.world.open_and_tap(by, screen, n), then)

    @rule(
        by=PEOPLE,
        screen=st.sampled_from(["not_this", "replies", "comment", "comment"]),
        n=NUMBERS,
        then=THEN,
    )
    def owner_corrects(self, by, screen, n, then):
        self.step(lambda: self.world.open_and_tap(by, screen, n), then)

    @rule(
        by=PEOPLE,
        screen=st.sampled_from(["answer", "group", "publishing"] * 3 + ["automatic", "wordings"]),
        n=NUMBERS,
        then=THEN,
    )
    def owner_curates(self, by, screen, n, then):
        self.step(lambda: self.world.open_and_tap(by, screen, n), then)

    @rule(
        screen=st.sampled_from([name[5:] for name in vars(Owners) if name.startswith("open_")]),
        n=NUMBERS,
    )
    def owner_only_looks(self, screen, n):
        self.step(lambda: self.world.open(screen, n))

    @rule(by=PEOPLE, age=st.integers(0, 11), then=THEN)
    def owner_taps_an_old_button(self, by, age, then):
        world = self.world
        self.step(lambda: world.owners.tap(by, one_of(world.buttons[::-1], age)), then)

    @rule(by=PEOPLE, then=THEN)
    def owner_undoes(self, by, then):
        self.step(lambda: self.world.owners.tap_undo(by), then)

    @rule(clip=st.sampled_from(CLIPS), text=st.sampled_from(ASKED), thread=st.integers(0, 15))
    def viewer_asks(self, clip, text, thread):
        def ask():
            earlier = self.world.viewers_comment(thread) if thread > 12 else None
            parent = earlier and (earlier.parent or earlier.id)
            self.platform.add(earlier.clip if earlier else clip, text, parent=parent)

        self.step(ask, ["read"])

    @rule(
        what=st.sampled_from(["edit", "delete", "reply", "edit reply", "delete reply", "private"]),
        n=NUMBERS,
    )
    def something_changes_on_the_platform(self, what, n):
        def change():
            post, platform = self.world.viewers_comment(n % 8), self.platform
            if what == "edit" and post.text not in EDITED:
                post.text = one_of(EDITED, n)
            elif what == "delete":
                platform.remove(post.id)
            elif what == "reply":
                text = f"{post.author} I answered this one by hand."
                where = {"parent": post.parent or post.id, "answers": post.id}
                platform.add(post.clip, text, author=ACCOUNT.name, **where)
            elif what == "edit reply":
                one_of(platform.replies_to(post.id), n).text += " Or a little more."
            elif what == "delete reply":
                platform.remove(one_of(platform.replies_to(post.id), n).id)
            elif what == "private":
                platform.private ^= {min(platform.private, default=post.clip)}

        self.step(change)

    @rule(
        seconds=st.sampled_from([0, 700, HOUR + 1, HOUR + 1, 8 * DAY, 400 * DAY, -HOUR, -400 * DAY])
    )
    def the_clock_moves(self, seconds):
        self.step(lambda: self.world.clock.shift(seconds), ["read", "post"])

    @rule(fault=st.sampled_from([None, *WRITE_FAULTS]))
    def the_poster_runs(self, fault):
        self.step(lambda: setattr(self.platform, "next_write_fault", fault), ["post"])

    @rule(
        what=st.sampled_from(
            ["pause", "pause", "restart", "back up", "back up", "restore", "lose all", "lose phone"]
        )
    )
    def upkeep(self, what):
        world = self.world

        def lose_phone():
            access.remove_all_owners(world.install.db)
            for owner in OWNERS:
                world.ledger.withdraw(owner.id)
            world.admit_owners()

        self.step(
            {
                "pause": lambda: world.set_paused(not world.ledger.paused),
                "restart": world.install.restart,
                "back up": world.back_up,
                "restore": lambda: world.restore(database_is_lost=False),
                "lose all": lambda: world.restore(database_is_lost=True),
                "lose phone": lose_phone,
            }[what]
        )


def run_machine(folder, platform_name, *, runs, steps, from_seed=0, **more_settings):
    """Raises with the steps that break a promise. Returns counts of what happened."""
    tally, template, home = Counter(), folder / "template", folder / "home"
    with ExitStack() as stack:
        clock = stack.enter_context(time_machine.travel(START, tick=False))
        install = stack.enter_context(closing(Home(Settings(home, {}), stand_ins)))
        world = World(install, clock, MemoryPlatform(registry.TRAITS[platform_name], Ledger()))
        stack.enter_context(mock.patch.object(registry, "_KINDS", [lambda _: world.platform]))
        # Left to itself, Hypothesis spends most of its runs on near copies of earlier ones.
        stack.enter_context(mock.patch.object(ConjectureRunner, "generate_mutations_from"))
        world.settle_in()
        install.close()
        shutil.copytree(home, template)
        settled, settled_at = (world.platform, world.buttons, world.backed_up), time.time()

        @seed(from_seed)
        def fresh_machine():
            install.close()
            shutil.rmtree(home)
            shutil.copytree(template, home)
            clock.move_to(settled_at)
            world.platform, world.buttons, world.backed_up = copy.deepcopy(settled)
            install.restart()
            return Machine(world, tally)

        chosen = settings(
            max_examples=runs,
            stateful_step_count=steps,
            deadline=None,
            database=None,
            suppress_health_check=list(HealthCheck),
            **more_settings,
        )
        run_state_machine_as_test(fresh_machine, settings=chosen, _min_steps=steps)
    return tally
