## Hiding and removing

caution-spam = may be spam
caution-may-matter = you replied to it, or it reports a problem
not-posted-taken-down = the comment has been hidden or removed.
not-posted-own-comment = the comment is your own.
notice-not-moderated = <b>I could not hide, remove or show some comments:</b> { $reason }
error-moderation-spent = Today's quota has no room for hiding or removing more comments. They wait in the outbox until it is renewed.
change-take-down = hiding or removing comments
change-show-again = showing hidden comments again

## Spam

button-spam = 🚫 Spam ({ $count })
spam-title = Possible spam: { $count }
spam-hint = A hidden comment can be shown again, and its author can still post.
spam-ticks = Only what a person flagged, or what copies your name, starts ticked. Read the rest before you tick it.
spam-by-hand = I can hide only on your own clips, after /connect. Tap a number to open that comment and deal with it there.
spam-copies = posted { $count } times
spam-impostor = 🎭 copies the channel's name
no-spam = No spam is waiting.
button-hide = Hide { $count }
button-remove = Remove { $count }…
button-not-spam = Not spam ({ $count })
button-leave-all = Leave all { $count } as they are
closed-spam-done = They stay up, and have left the inbox.
confirm-removal = <b>Remove these comments for good ({ $count })?</b> The replies under them go too, and I cannot bring any back. They are by:
confirm-removal-ban = A ban rejects everything that these accounts post on your channel from now on. <b>I cannot lift a ban</b>: only the platform's own settings can.
button-remove-and-ban = Remove and ban
button-remove-only = Only remove
queued-hide = Comments to be hidden in { $seconds } seconds: { $count }.
queued-remove = Comments to be removed in { $seconds } seconds: { $count }.
queued-ban = Comments to be removed, and their authors banned, in { $seconds } seconds: { $count }.
queued-show = Comments to be shown again in { $seconds } seconds: { $count }.
left-as-they-are = Left as they are, because they have changed, were dealt with already, or are out of my reach: { $count }.
button-hidden = Hidden comments
hidden-title = Hidden in the last 60 days
nothing-hidden = No comment is hidden.
text-not-kept = (its text is no longer kept)
button-show-again = Show { $count } again

## Harm

button-harm = ⚠ Harm ({ $count })
harm-title = Viewers who report harm
harm-hint = Tap a number to read it in full and reply.
no-harm = No report of harm is waiting.
button-harm-done = Dealt with ({ $count })
closed-harm-done = Marked as dealt with.

## Mistakes and requests

button-mistakes = 🛠 Mistakes ({ $count })
button-ideas = 💡 Clip ideas ({ $count })
button-all-ideas = 💡 What viewers ask for
mistakes-title = Mistakes that viewers report
requests-title = Ideas for the next clip, most wanted first
no-mistakes = No report of a mistake is waiting.
no-requests = No request for a clip is open.
mistake-viewers = { $count ->
        [one] 1 viewer says this
       *[other] { $count } viewers say this
    }
request-viewers = { $count ->
        [one] 1 viewer asks for this
       *[other] { $count } viewers ask for this
    }
theme-clips = on { $count } clips
theme-new = new
button-all-done = All dealt with
button-noted = Noted
button-mistake-done = Dealt with
button-request-done = Take off the list
button-no-mistake = Not about a mistake
button-no-request = Not a request
button-reply-to-all = Reply to these viewers
type-theme-reply = Type one reply for these viewers. You will see who gets it before it goes out.
closed-mistake-done = Marked as dealt with. It comes back if another viewer reports it.
closed-request-done = Taken off the list. It comes back if another viewer asks for it.
closed-request-noted = They have left the inbox. The ranking stays under /stats.
unflagged = Thank you. I will learn from that.
change-close-concerns = taking comments off a list
digest-impostor = 🎭 <b>Someone is commenting under a name like the channel's.</b> See Spam.
digest-proposals = Your helpers have proposed answers.

## Flags and progress in /review

button-flag = Flag…
review-flag = Is it one of these? The dot marks what it counts as now.
flag-harm = Someone was hurt
flag-health = Health question
flag-mistake = Mistake in the clip
flag-request = Asks for a clip
flag-spam = Spam
flag-none = None of these
reflagged = It now counts as: { $flag }.
change-flag = correcting a flag
review-progress = Done now: { $done } · Left: { $left }
review-given = Yours in all: { $count }

## Answers that helpers propose

button-propose-answers = Propose answers
type-proposal = Type an answer to propose. Nothing is sent unless an owner takes it.
nothing-to-propose = No other question needs an answer now.
proposal-passed-on = Thank you. An owner will look at it.
error-answered-meanwhile = That question has been answered in the meantime.
button-proposals = 🤝 From helpers ({ $count })
proposed-by = { $name } proposes this answer. Check it before you take it:
button-save-proposal = Save as my answer
button-discard = Discard
proposal-discarded = Discarded.
no-proposals = No proposed answer is waiting.
change-discard-proposal = discarding a helper's answer

## Viewers

viewer-nearest = I found no exact answer. These come closest:
viewer-not-passed-on = If none of them helps, tap below and I will pass your question on.
button-ask-creator = Ask the creator
viewer-courtesy = 😊 Type a question whenever you have one.

## The inbox

only-concerns-left = No question is waiting. These are left:
