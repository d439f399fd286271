"""One install with its platform, its clock and its backup, and the promises that it must keep."""

import copy
import shutil

from faq_store import collections, comments, judgements, people
from faq_store.people import Person, Role
from jobs.ingest import watching
from jobs.ingest.pulling import pull
from jobs.posting import outbox
from jobs.posting.automatic import ACCEPTED_IN_A_ROW, queue_automatic_replies
from jobs.posting.poster import post_due
from jobs.posting.rules import UNDO_SECONDS
from jobs.publishing.faq import public_entries
from jobs.sorting.sorter import sort_pending
from jobs.upkeep import backups
from tests.fakes.in_memory_platform import ACCOUNT, Killed
from tests.machine.ledger import UNSURE
from tests.machine.owners import Owners, one_of

OWNERS = [Person(1, "First", Role.OWNER), Person(2, "Second", Role.OWNER)]
CLIPS = ("pancakes", "waffles")
BUTTER, FREEZE, OVEN = "Can I use oil instead of butter?", "Can I freeze them?", "Which oven?"
ASKED = (BUTTER, BUTTER, FREEZE, f"{BUTTER} {FREEZE}", f"{BUTTER} {OVEN}", OVEN, "Lovely!")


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
        self.clock.shift(max(UNDO_SECONDS, self.platform.traits.pace_seconds) + 1)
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
