## The plan

plan-title = A plan
plan = Waiting: { $waiting }. { $answers ->
        [one] One answer reaches
       *[other] { $answers } answers reach
    } up to { $covered } of them, and then one tap puts the rest aside.
the-rest = Still waiting: { $count }. Take them one by one, or put them aside.
health-waiting = ⚠ May be about health or harm: { $count }. One by one shows those first.
still-reading = Still reading the comments. Sorted so far: { $sorted } of { $stored }.
still-sorting = Still sorting: { $sorted } of { $stored } comments.
page-dealt-with = Those have been dealt with meanwhile.
button-start-plan = Start answering
button-look-again = Look again
button-finish = Finish
button-tick-all = Tick all
button-tick-none = Tick none
done-regrouped = Taken out. They are now in these groups:
done-regrouping = Taken out. In a moment, each will join the others that ask the same.

## Dismissing

pick-dismissal = What should leave the inbox without a reply? A question returns when someone asks it again.
pick-clip-dismiss = Which clip's waiting questions do you want to dismiss?
type-day = Type a date as year, month and day, such as { $example }. I will count what was asked before it.
asked-before = Asked before { $day }
waiting-count = Waiting: { $count }.
done-dismissed = Dismissed: { $count }. A question returns when someone asks it again.
done-put-aside = Put aside: { $count }. A question returns when someone asks it again, and if you answer it then, I offer the answer to these viewers too.
done-brought-back = Back in the inbox: { $count }.
change-dismiss-several = taking questions out of the inbox
change-bring-back = bringing questions back
error-nothing-to-dismiss = None of those is waiting.
error-not-a-day = I cannot read that date. Type the year in full, then the month and the day, with - between them.
button-put-aside = Put the rest aside ({ $count })
button-suggestions-aside = Put the suggestions aside ({ $count })
button-dismiss = Dismiss
button-dismiss-menu = Dismiss…
button-dismiss-count = Dismiss { $count }
button-dismiss-unticked = Dismiss the { $count } unticked
button-dismiss-clip = Dismiss its questions
button-older-than = Older than { $days } days ({ $count })
button-before-day = Before a date…
button-a-clip = A whole clip…
button-bring-back = Bring back
button-bring-back-count = Bring back { $count }

## One by one

type-to-reply = Type your reply, and it goes to this viewer. Or tap a stock reply.
type-stock = Type a reply that suits many questions. I offer it on comments in the same language.
stock-title = Stock replies
stock-hint = Those that I came with go out in the viewer's language. In your own, { $placeholder } becomes the viewer's name, or is left out if there is no usable one. /undo takes back a change.
greeting-hint = Write { $placeholder } to greet the viewer by name.
stock-description = It is in the description.
stock-in-clip = It is shown in the clip.
stock-not-tried = I have not tried that yet, sorry.
change-stock = changing the stock replies
error-too-many-stock-replies = There can be { $limit } stock replies. Delete one first.
error-only-a-name = That holds nothing but the viewer's name. Add what you want to say.
button-one-by-one = One by one
button-saved-answer = See the saved answer
button-answer-and-save = Write an answer to keep
button-stock = Stock replies
button-add-stock = Add one

## Threads

thread-before = Earlier in the thread:
thread-replies = Replies under it ({ $count }):
thread-you = You
thread-viewer = A viewer
viewer-replied = Another viewer replied to one of them:
draft-from-viewer = A draft in another viewer's words. Check it: it would go out in your name.
notice-follow-up = ↩ <b>A follow-up to your reply.</b>
caution-follow-up = follows up on a reply of yours
button-see-thread = See that thread
button-adopt = Make reply { $number } a draft
button-viewer-answered = A viewer has answered: close
button-save-as-answer = Save as the answer
