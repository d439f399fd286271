"""What an owner can open and tap, as the chat's handlers do it but without their words.

A screen gives buttons, which are plain data and can be tapped at any later time. A tap calls the
one operation that its handler calls, and notes in the ledger what the owner was told.
"""

from dataclasses import asdict

from faq_store import actions, answers, collections, comments, conversation, groups, questions, undo
from faq_store.actions import ActionKind
from jobs.curation import answering, arranging
from jobs.errors import RefusedError, existing
from jobs.learning import review
from jobs.posting import automatic, offers, outbox, undoing
from jobs.publishing import faq
from tests.machine.ledger import Consent

LABELS = ("other", "tools", "ingredients")


def one_of(things, number):
    if not things:
        raise RefusedError("gone")
    return things[number % len(things)]


class Owners:
    def __init__(self, install, ledger, buttons):
        self.install, self.ledger, self.buttons = install, ledger, buttons

    @property
    def db(self):
        return self.install.db

    def tap(self, by, button):
        name, *arguments = button
        getattr(self, f"tap_{name}")(by, *arguments)

    def refused_texts(self, source_id):
        return [
            wording.text
            for group_id in self.refused_groups(source_id)
            for wording in answers.history(self.db, group_id)
        ]

    def refused_groups(self, source_id):
        """The latest word counts, also where it was about a group that has been merged away."""
        said = {
            groups.get(self.db, decision.key[2]).id: decision.value
            for decision in self.ledger.decisions
            if decision.key[:2] == ("refused", source_id)
        }
        return {group_id for group_id, value in said.items() if value is True}

    # Screens

    def open_suggestions(self, n):
        return self._offer_buttons(offers.suggested_offers(self.install, 8), n)

    def open_waiting(self, n):
        members = questions.members(self.db, self._group(n, "answered AND waiting").id, 8)
        found = offers.offers_for(self.install, members, from_own_group=True)
        return self._offer_buttons(found, n)

    def open_offer(self, n):
        answered = "waiting AND (SELECT answered FROM groups WHERE id = group_id)"
        return self._offer_buttons(
            [offers.offer_for(self.install, self._question(n, answered).id)], 0
        )

    def open_own_words(self, n):
        comment_id = self._question(n).comment_id
        return self._offer_buttons(
            [offers.own_words(self.install, comment_id, self._new_text())], 0
        )

    def open_not_this(self, n):
        question = self._question(n, "waiting AND match_id")
        return [("not_this", question.id, question.match_id)]

    def open_answer(self, n):
        return [("answer", self._group(n // 4).id, self._new_text(), n % 4 == 3)]

    def open_wordings(self, n):
        group = self._group(n, "answered")
        return [("delete_wording", one_of(answers.current(self.db, group.id), n).id)]

    def open_group(self, n):
        group = self._group(n // 7)
        other = self._group(n // 7 + 1, f"collection_id = {group.collection_id}")
        return [
            one_of(
                [
                    ("set_aside", group.id, "ignore"),
                    ("set_aside", group.id, "snooze"),
                    ("bring_back", group.id),
                    ("rename", group.id),
                    ("everywhere", group.id, not group.everywhere),
                    ("merge", group.id, other.id),
                    (
                        "move",
                        self._question(n, f"collection_id = {group.collection_id}").id,
                        group.id,
                    ),
                ],
                n,
            )
        ]

    def open_automatic(self, n):
        group = self._group(n, "answered")
        texts = [wording.text for wording in answers.current(self.db, group.id)]
        return [("automatic_on", group.id, group.edition, texts), ("automatic_off", group.id)][
            :: -1 if n % 4 == 3 else 1
        ]

    def open_comment(self, n):
        comment = one_of(comments.below(self.db, 2**62, 12), n // 4)
        asked = questions.of_comments(self.db, [comment.id])
        choices = [("relabel", comment.id, label) for label in LABELS]
        return [one_of(choices + [("dismiss", question.id) for question in asked[:1]], n)]

    def open_replies(self, n):
        reply = actions.get(self.db, self._id("actions", "kind = 'reply' AND stands", n))
        return [("retract", reply.id, reply.target)]

    def open_outbox(self, n):
        reply = one_of(actions.for_owner_to_settle(self.db), n)
        comment = existing(comments.get(self.db, reply.comment_id))
        return [("settle", reply.id, n % 4 > 0, reply.target, reply.text, comment.text)]

    def open_publishing(self, n):
        clip_id = self._id("collections", "kind = 'clip'", -1 - (n % 4 == 3))
        entries = faq.preview(self.db, clip_id)
        # As it stands, or with one tick changed.
        flipped = one_of([None, *entries], n // 2)
        sides = [[e for e in entries if (e.withheld == (e is flipped)) == side] for side in (1, 0)]
        publish = [("publish", clip_id, self._draft(sides))] if sides[0] else []
        return publish + [("unpublish", clip_id)] * (n % 5 == 4)

    # Taps

    def tap_accept(self, by, draft_id, seen):
        ticked, unticked = ([offers.Offer(**f) for f in side] for side in self._load(draft_id))
        queued = outbox.accept(self.install, by, ticked, unticked)
        self.ledger.consents += [Consent(*shown, by.id, queued.change_id) for shown in seen]
        self._offer_undo(queued.change_id)

    def tap_not_this(self, by, question_id, group_id):
        comment = self._comment_of(question_id)
        change_id = self._change(by, arranging.rule_out, question_id, group_id)
        self._refuse(comment.source_id, group_id, change_id)

    def tap_move(self, by, question_id, group_id):
        comment, old = self._comment_of(question_id), questions.get(self.db, question_id).group_id
        change_id = self._change(by, arranging.move, question_id, group_id)
        if old:
            self._refuse(comment.source_id, old, change_id, stops=old != self._live(group_id))
        self.ledger.decide("refused", comment.source_id, group_id, value=False, change_id=change_id)

    def tap_answer(self, by, group_id, text, alongside):
        before = undo.last_of(self.db, by.id)
        saved = answering.save_answer(self.db, by, group_id, text, alongside=alongside)
        if not (change_id := self._change_since(by, before)):
            return
        for wording in saved.replaced:
            self.ledger.decide("answer", wording.text, value=False, change_id=change_id)
        self.ledger.decide("answer", text, value=True, change_id=change_id)
        self._stop_automatic(group_id)
        correction = [wording.id for wording in saved.replaced], saved.wording_id
        self.buttons += [("update_posted", self._draft(correction))] * bool(saved.replaced)

    def tap_update_posted(self, by, draft_id):
        """The owner consents to the new wording in place of the old, wherever that was posted."""
        replaced_ids, wording_id = self._load(draft_id)
        queued = outbox.correct_posted(self.install, by, replaced_ids, wording_id)
        new = answers.get(self.db, wording_id).text
        for edit in queued.actions:
            asked = comments.get(self.db, edit.comment_id).text
            for before in self.ledger.texts_for(edit.target):
                for old in answers.several(self.db, replaced_ids):
                    before = before.replace(old.text, new)
                self.ledger.consents.append(
                    Consent(edit.target, before, asked, by.id, queued.change_id)
                )
        self._offer_undo(queued.change_id)

    def tap_delete_wording(self, by, wording_id):
        wording = existing(answers.get(self.db, wording_id))
        change_id = self._change(by, answering.delete_wording, wording_id)
        if not wording.retired_at:
            self.ledger.decide("answer", wording.text, value=False, change_id=change_id)
            self._stop_automatic(wording.group_id)

    def tap_set_aside(self, by, group_id, how):
        if how == "ignore":
            self._change(by, arranging.set_ignored, group_id, ignored=True)
        else:
            self._change(by, arranging.snooze, group_id)
        self._stop_automatic(group_id)

    def tap_bring_back(self, by, group_id):
        self._change(by, arranging.set_ignored, group_id, ignored=False)

    def tap_rename(self, by, group_id):
        self._change(by, arranging.rename, group_id, existing(groups.get(self.db, group_id)).title)

    def tap_everywhere(self, by, group_id, everywhere):
        self._change(by, arranging.set_everywhere, group_id, everywhere=everywhere)
        self._stop_automatic(group_id)

    def tap_merge(self, by, source_id, target_id):
        source, target = self._live(source_id), self._live(target_id)
        brought = answers.current(self.db, source) if answers.current(self.db, target) else []
        if change_id := self._change(by, arranging.merge, source_id, target_id):
            for wording in brought:  # the target's answer stands
                self.ledger.decide("answer", wording.text, value=False, change_id=change_id)
            for group_id in (source, target):
                self.ledger.decide("automatic", group_id, value=None)

    def tap_automatic_on(self, by, group_id, edition, texts):
        change_id = self._change(by, automatic.switch_on, group_id, edition)
        self.ledger.decide("automatic", self._live(group_id), value=texts, change_id=change_id)

    def tap_automatic_off(self, by, group_id):
        automatic.switch_off(self.db, group_id)
        self._stop_automatic(group_id)

    def tap_relabel(self, by, comment_id, label):
        comment = existing(comments.get(self.db, comment_id))
        change_id = self._change(by, review.relabel, [comment_id], label)
        self.ledger.decide(
            "label", comment.source_id, comment.text, value=label, change_id=change_id
        )

    def tap_dismiss(self, by, question_id):
        self._change(by, arranging.dismiss, question_id)

    def tap_retract(self, by, reply_id, target):
        reply = existing(actions.get(self.db, reply_id))
        assert (reply.kind, reply.target) == (ActionKind.REPLY, target), "an id was used again"
        change_id = outbox.retract(self.install, by, reply_id).change_id
        self.ledger.consents.append(Consent(reply.remote_id, None, None, by.id, change_id))
        for wording in answers.several(self.db, reply.wording_ids):
            self._refuse(target, wording.group_id, change_id)
        self._offer_undo(change_id)

    def tap_settle(self, by, reply_id, send_again, *shown):
        outbox.settle_unknown(self.db, by, reply_id, send_again=send_again)
        self.ledger.consents += [Consent(*shown, by.id, None)] * send_again

    def tap_publish(self, by, clip_id, draft_id):
        ticked, unticked = ([faq.Previewed(*e) for e in side] for side in self._load(draft_id))
        change_id = self._change(by, faq.publish, clip_id, ticked, unticked)
        for entry in ticked:
            self.ledger.decide("shown", clip_id, entry.group_id, value=True, change_id=change_id)
        for entry in unticked:  # no undo brings these back
            self.ledger.decide("shown", clip_id, entry.group_id, value=False)

    def tap_unpublish(self, by, clip_id):
        faq.unpublish(self.db, existing(collections.get(self.db, clip_id)).id)
        for key in self.ledger.standing("shown"):
            if key[0] == clip_id:
                self.ledger.decide("shown", *key, value=False)

    def tap_undo(self, by, change_id=None):
        made = undo.get(self.db, change_id) if change_id else undo.last_of(self.db, by.id)
        is_overtaken = made and undo.is_overtaken(self.db, made)
        undone = (
            undoing.undo_change(self.db, change_id) if change_id else undoing.undo_last(self.db, by)
        )
        self.ledger.undo(undone.change.id, wholly=not (is_overtaken or undone.too_late))

    def _offer_buttons(self, found, n):
        """The list as it starts, or with one tick changed."""
        flipped = one_of([None, *found], n) if len(found) > 1 else None
        ticked = [o for o in found if len(found) == 1 or bool(o.cautions) == (o is flipped)]
        seen = []
        for offer in found:
            comment = comments.get(self.db, offer.comment_id)
            used = {wording.group_id for wording in answers.several(self.db, offer.wording_ids)}
            assert not used & self.refused_groups(comment.source_id), f"refused, yet {offer}"
            seen += [(comment.source_id, offer.text, comment.text)] * (offer in ticked)
        sides = [[asdict(o) for o in found if (o in ticked) == side] for side in (True, False)]
        return [("accept", self._draft(sides), seen)] if ticked else []

    def _refuse(self, source_id, group_id, change_id, *, stops=True):
        self.ledger.decide("refused", source_id, group_id, value=True, change_id=change_id)
        if stops:
            self._stop_automatic(group_id)

    def _stop_automatic(self, group_id):
        self.ledger.decide("automatic", self._live(group_id), value=None)  # no undo lifts this

    def _offer_undo(self, change_id):
        self.buttons += [("undo", change_id)] * bool(change_id)

    def _change(self, by, operation, *arguments, **named):
        before = undo.last_of(self.db, by.id)
        operation(self.db, by, *arguments, **named)
        return self._change_since(by, before)

    def _change_since(self, by, before):
        last = undo.last_of(self.db, by.id)
        return last.id if last != before else None

    def _new_text(self):
        self.ledger.texts_written += 1
        return f"It works well if you use {self.ledger.texts_written} spoons of it."

    def _draft(self, content):
        return conversation.add_draft(self.db, content)

    def _load(self, draft_id):
        return existing(conversation.draft(self.db, draft_id))

    def _live(self, group_id):
        return existing(groups.get(self.db, group_id)).id

    def _comment_of(self, question_id):
        return comments.get(self.db, existing(questions.get(self.db, question_id)).comment_id)

    def _group(self, n, where="asked OR answered"):
        return groups.get(self.db, self._id("groups", f"merged_into IS NULL AND ({where})", -1 - n))

    def _question(self, n, where="1"):
        return questions.get(self.db, self._id("questions", f"comment_id AND {where}", n))

    def _id(self, table, where, n):
        """The newest first."""
        found = self.db.execute(f"SELECT id FROM {table} WHERE {where} ORDER BY id DESC")
        return one_of(found.fetchall(), n)[0]
