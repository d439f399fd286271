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

from faq_store.feeds import FeedKind
from jobs.errors import RefusedError
from jobs.people import access
from jobs.platforms import registry
from jobs.settings import Settings
from tests.fakes.in_memory_platform import ACCOUNT, WRITE_FAULTS, MemoryPlatform
from tests.fakes.networks import stand_ins
from tests.machine.home import Home
from tests.machine.ledger import Ledger
from tests.machine.owners import Owners, one_of
from tests.machine.world import ASKED, CLIPS, OWNERS, World

PLATFORMS = [name for name, traits in registry.TRAITS.items() if FeedKind.CLIP in traits.feeds]
EDITED = ("Is it ok to freeze these?", "Is there a substitute for the butter?")
HOUR, DAY = 3600, 86_400
START = 1_800_000_000

NUMBERS, PEOPLE = st.integers(0, 41), st.sampled_from(OWNERS)
REGRETS = st.sampled_from([False, False, False, True])
THEN = st.sampled_from([(), (), (), ("post",), ("post",), ("read", "post")])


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

    def tap(self, by, screen, n, regrets, then):
        def act():
            self.world.open_and_tap(by, screen, n)
            if regrets:
                self.world.owners.tap_undo(by)

        self.step(act, then)

    @rule(
        by=PEOPLE,
        screen=st.sampled_from(["suggestions", "waiting", "offer", "own_words", "outbox"]),
        n=NUMBERS,
        regrets=REGRETS,
        then=THEN,
    )
    def owner_replies(self, by, screen, n, regrets, then):
        self.tap(by, screen, n, regrets, then)

    @rule(
        by=PEOPLE,
        screen=st.sampled_from(["not_this", "replies", "comment", "comment"]),
        n=NUMBERS,
        regrets=REGRETS,
        then=THEN,
    )
    def owner_corrects(self, by, screen, n, regrets, then):
        self.tap(by, screen, n, regrets, then)

    @rule(
        by=PEOPLE,
        screen=st.sampled_from(["answer", "group", "publishing"] * 3 + ["automatic", "wordings"]),
        n=NUMBERS,
        regrets=REGRETS,
        then=THEN,
    )
    def owner_curates(self, by, screen, n, regrets, then):
        self.tap(by, screen, n, regrets, then)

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

    @rule(then=THEN)
    def a_clip_is_private_for_an_hour(self, then):
        def hide_and_show():
            for private in ({CLIPS[0]}, set()):
                self.platform.private = private
                self.world.clock.shift(HOUR + 1)
                self.world.read()

        self.step(hide_and_show, then)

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
