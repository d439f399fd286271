## Inbox and groups

inbox-title = Waiting, most asked first
inbox-newest = Waiting, newest first
inbox-empty = Nothing is waiting.
inbox-end = That was the last unanswered question.
group-counts = asked { $asked }x, { $waiting } waiting
group-everywhere = all clips
group-ignored = ignored
group-automatic = replies automatically
asked-in-bot = asked in this bot
you-replied = Your reply:
button-inbox = Inbox
button-newest = Newest first
button-most-asked = Most asked first
button-suggestions = Suggested replies ({ $count })
button-answer = Answer
button-see-all = See all { $count }
button-wrong-group = Wrong group
button-relabel = Relabel
button-skip = Skip
button-next = Next question
button-its-group = Open the group
button-no-reply = Needs no reply
dismissed = It no longer waits. /undo brings it back.

## Answers

type-answer = Type your answer.
type-answer-in = Type your answer in { $language }.
type-replacement = Type the new wording. Tap the old one to copy it.
type-entry-question = Type the question as a viewer would ask it.
answer-in = Your answer ({ $language }):
answer-saved = Saved.
answer-replaced = Saved. The earlier wording is in the history, and /undo brings it back.
bare-yes-or-no = ⚠ It opens with a bare yes or no. People ask this both ways round ("Can I skip it?", "Do I need it?"), so a full sentence is safer.
draft-from = Draft, from your answer on { $clip }. Check that it holds here too:
wording-deleted = Deleted. It stays in the history.
history-title = Wordings, newest first
history-current = in use
button-use-draft = Use the draft
button-edit-answer = Edit answer
button-replace = Edit { $number }
button-delete = Delete { $number }
button-restore = Restore { $number }
button-add-wording = Add { $language } wording
button-another-wording = Add a variation
button-history = History

## Arranging groups

button-merge = Merge with…
button-split = Split
button-rename = Rename
button-snooze = Snooze { $days } days
button-ignore = Ignore
button-unignore = Stop ignoring
button-everywhere = Use on all clips
button-one-clip = Use on this clip only
button-take-out = Take out { $count }
button-own-group = A group of its own
button-move = Move to a group
pick-twin = Which of these asks the same? If both have an answer, the one that you pick keeps its own.
no-twins = This clip has no other group.
pick-strays = Tick the comments that do not ask this.
pick-new-group = Where does it belong?
type-title = Type the question in your own words.
done-merged = Merged.
done-split = They are now a group of their own.
done-moved = Moved.
done-snoozed = Snoozed.
done-ignored = Ignored, and so are its future repeats. You can still find it in /faq.
done-unignored = It is back in the inbox.
done-everywhere = This answer is now offered on every clip.
done-one-clip = This answer is now offered on its own clip only.
undo-hint = /undo takes it back.
undone = Undone: { $change }.
change-answer = your last answer
change-delete-answer = deleting an answer
change-rename = renaming a group
change-ignore = ignoring a group
change-snooze = snoozing a group
change-everywhere = where an answer is used
change-merge = merging two groups
change-move = moving a comment
change-split = splitting a group
change-rule-out = refusing an answer for a comment
change-dismiss = dismissing a comment
change-relabel = your last label
change-reply = the replies that had not gone out yet

## Browsing and searching

no-clips = I found no such clip. Paste a YouTube link to watch one.
pick-clip-faq = Pick a clip. With many, send /faq and part of a title.
pick-clip-add = Which clip is the entry for?
pick-clip-publish = Which clip's FAQ do you want to publish?
pick-clip-forget = Which clip do you want to erase?
pick-clip-replies = These clips have replies of yours that could become answers.
clip-summary = Comments: { $comments } · Groups: { $groups }
rescue-hint = I saw no question in these. Open one and tap Relabel if I was wrong.
button-add-entry = Write an entry
type-question = Type a question as a viewer would.
type-search = Type the words to look for.
ask-nothing = There is no answer to compare it with yet.
ask-would = I would suggest this answer from { $clip }. Chance that it is right: { $chance }%.
ask-would-not = I would suggest nothing. The nearest answer, from { $clip }, has a { $chance }% chance, and I need { $needed }%.
ask-closest = The closest earlier question:
found-nothing = Nothing found.
found-answers = Answers
found-comments = Comments

## Digest and figures

digest-title = { $count ->
        [one] 1 new question
       *[other] { $count } new questions
    }
digest-rising = Rising
digest-new = To answer
digest-suggested = Suggested replies that await your tap: { $count }
digest-automatic = Sent automatically
notice-hazard = 🚨 <b>This comment may report an illness or a hazard.</b>
stats-title = The last { $days } days
stats-asked = Questions: { $count }, of which { $answered }% are dealt with
stats-saved = Replies that you did not have to type, in all: { $count }
stats-posts = Relevant posts on "{ $keyword }": { $count }
stats-ideas = Most asked and unanswered: ideas for the next clip
chart-questions = Questions by day
chart-posts = Relevant posts by day

## Files
