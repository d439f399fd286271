## Watching

type-link = Paste a link to a clip, a playlist or a channel, or type a channel's @handle.
now-watching = Watching <b>{ $title }</b>. I am reading its comments, and will send one summary when they are sorted.
already-watching = I am watching <b>{ $title }</b>.
unwatched = No longer watching <b>{ $title }</b>. Its questions and your answers stay in /faq.
watching-nothing = Nothing is being watched.
keyword-cost = Watch "{ $keyword }" on X? X bills every post that is read; I read at most { $posts } a day, which /settings can change.
notice-progress = Reading <b>{ $title }</b>. Comments so far: { $comments }.
notice-summary =
    <b>{ $title }</b> is sorted.
    Clips: { $clips } · Comments: { $comments } · Questions: { $questions } · Groups: { $groups }
feed-clip = clip
feed-playlist = playlist
feed-channel = channel
feed-keyword = keyword on X
feed-current = up to date
feed-reading = reading history
feed-problem = ⚠ cannot be read
comment-count = comments: { $count }
confirm-forget = Erase <b>{ $clip }</b>, with its { $comments } comments, its groups and <b>your answers to them</b>? This cannot be undone. Answers used on all clips stay, and nothing on the platform changes.
forgotten = Erased. Daily backups hold it for up to 7 more days.
button-watch = Watch
button-watch-keyword = Watch on X
button-unwatch = Stop watching
button-unwatch-named = Stop: { $title }
button-browse = Browse clips
button-erase = Erase
button-keep = Keep

## Past replies

past-replies-title = You have replied to these before. Tick the ones to keep as answers.
past-reply-personal = ⚠ This names a person or a date. Edit it first.
no-past-replies = There are no past replies left to go through.
answers-adopted = Answers saved: { $count }.
button-past-replies = Use my past replies
button-save-answers = Save { $count } as answers
button-edit-numbered = Edit { $number }

## Replying

offer-answer = Suggested reply ({ $chance }% sure):
offer-own-words = Your reply, for this comment only:
offer-refused = I will not offer that answer for this comment again.
suggestions-title = <b>Suggested replies.</b> Reply to the ticked ones?
reply-to-ticked = Reply to the ticked ones?
no-suggestions = No suggested reply awaits your tap.
nobody-waiting = Nobody is waiting for it now. I will offer it when someone asks.
type-edited = Type the reply for this one comment. Tap the suggestion to copy it. Your saved answer stays as it is.
type-own-words = Type your reply. It goes to this one person, and is not saved as an answer.
caution-health = health: read it first
caution-doubtful = may ask something else
caution-language = no { $language } wording yet
caution-old = over 30 days old
caution-asks-more = also asks something that has no answer yet
goes-out-posted = Posts as <b>{ $account }</b>. Replies left today: { $left }.
goes-out-by-hand = You get the text to copy and a link. After /connect, I post on your own clips for you.
goes-out-to-viewer = I send it to the viewer here in Telegram.
copy-this = Tap to copy:
copy-to = { $count ->
        [one] Then paste it as your reply to:
       *[other] Then paste it as your reply to each of these:
    }
replies-queued = Replies on their way: { $count }. The first goes out in { $seconds } seconds.
offers-out-of-date = Left out, because they were dealt with already, or the comment or the answer has changed: { $count }.
replies-stopped = Replies stopped: { $count }.
too-late-to-stop = Already gone out or stopped: { $count }.
posted-with-old-answer = Replies posted with the earlier wording: { $count }.
updating-posted = Replies that will be updated: { $count }.
button-use = Use
button-edit = Edit
button-not-this = Not this
button-not-this-part = Not part { $number }
button-answer-other = Answer the other question
button-reply-once = Reply just to this one
button-reply-to = Reply to { $count }
button-reply-waiting = Reply to the { $count } waiting
button-more-waiting = { $count } more
button-only-save = Only save
button-copy = Copy the text
button-open = Open the comment
button-undo = Undo
button-update-posted = Update those { $count }

## The outbox

outbox-account = Posting as <b>{ $account }</b>.
outbox-no-account = Not signed in, so nothing is posted. /connect signs in.
outbox-counts = Waiting to go: { $queued } · Posted: { $posted } · Hidden: { $hidden } · Unknown: { $unknown }
outbox-quota-youtube = YouTube quota left today: { $left } of { $allowance } units, enough for { $replies } replies. It resets at midnight Pacific time.
posting-is-paused = ⏸ Posting is paused. /resume starts it again.
posting-resumed = Posting has resumed. Replies waiting to go: { $count }.
notice-unknown-reply = I cannot tell whether this reply reached the platform: I do not see it, but it may be hidden. Look at the comment. If you post again and the first one turns up, there will be two.
notice-hidden-reply = The platform took this reply but does not show it to viewers. Links and repeated text make that likelier. I will not post it again.
notice-not-changed = The platform would not change or delete this reply. Please do it by hand.
notice-not-posted = <b>I did not post a reply:</b> { $reason }
not-posted-gone = the comment has been deleted, or is out of sight.
not-posted-already-replied = you have already replied there.
not-posted-not-own-clip = the clip is no longer watched, or is not the connected channel's own.
not-posted-closed = the thread takes no replies.
not-posted-edited = the viewer has edited the comment. It is back in the inbox.
not-posted-answer-changed = the answer has changed since. The comment is back in the inbox.
not-posted-withdrawn = the approval for it was withdrawn.
not-posted-refused = the platform refused it. The comment is back in the inbox.
reply-sent-again = I will look at the thread once more, and then post it.
reply-left = Left as it is. I will not post it again.
retracting = I am taking that reply back, and its answer no longer replies automatically.
button-pause = Pause posting
button-resume = Resume posting
button-leave-it = Leave it
button-post-again = Post again
button-retract = Retract { $number }

## Replying automatically

automatic-earned = You have accepted this answer several times running. I could post it without asking.
automatic-consent =
    <b>May I post this answer as { $account } without asking you first?</b>
    I would do so only when I am very sure, at most { $most } times a day across all answers, and never for a comment that is old, mentions health, or is in another language. I can still be wrong, and the reply is public, in your name.
    Each one shows in your digest with a Retract button. /pause stops all posting, and editing the answer switches this off.
automatic-on = This answer now replies automatically.
automatic-off = This answer waits for your tap again.
button-automatic = Reply automatically…
button-automatic-off = Stop replying automatically
button-consent = Yes, post this answer for me
