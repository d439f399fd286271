## Hiding and removing

caution-spam = may be spam
caution-may-matter = you replied to it, or it reports a problem
not-posted-taken-down = the comment has been hidden or removed.
not-posted-own-comment = the comment is your own.
notice-not-moderated = <b>I could not hide, remove or show some comments:</b> { $reason }
error-moderation-spent = Today's quota has no room for hiding or removing more comments. They wait in the outbox until it is renewed.
change-take-down = hiding or removing comments
change-show-again = showing hidden comments again
