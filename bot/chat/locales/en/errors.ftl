## Access

error-not-allowed = That is not open to you in this bot.
error-not-yours = That button is someone else's. Send /review for your own.
error-private-only = That works only in a private chat with me.
error-groups-only = Send that in the group that you want me to work in.
error-unknown-group = I do not work in this group yet. Send /here to set it up.
error-slow-down = That is too fast. Please wait a minute.
error-invitation = That link has expired or has been used. Ask for a new one.
error-invitation-own = You are already an owner. That link is for you to pass on.
error-last-owner = The only owner cannot be removed.

## Conversation

error-unexpected = Something went wrong on my side, and the server's log has the details. What you had saved is safe.
error-unknown-command = I do not know that command. /help lists them.
error-old-button = That button is out of date. Please open the screen again.
error-gone = That no longer exists: it has been deleted or changed since.
error-edited = I do not act on edited messages. Please send it again as a new one.
error-text-only = I can only take text here.
error-too-long = That is too long. The limit is { $limit } characters.
error-already-handled = That comment has been dealt with, or no longer has an answer to offer.
error-nothing-to-undo = There is nothing to undo.
error-too-many-wordings = An answer can have at most { $limit } wordings. Delete one first.
error-unknown-zone = I do not know that time zone. Try a large city near you, in English, or a name such as Asia/Tokyo.
error-title-form = Reply with the question's number and its new title, such as: 2 Can I freeze it?
error-not-published = This FAQ is not published.
error-too-many-questions = You have { $limit } questions waiting already. Please ask again tomorrow.

## Labels and models

error-relabel-what = Send /relabel as a reply to a card, or with a comment's number, such as: /relabel 12 tools
error-unknown-label = There is no label "{ $name }". The labels are: { $known }.
error-label-taken = There is already a label called "{ $name }".
error-label-needed = That label catches whatever fits nowhere else, so it can be renamed but not retired.
error-too-many-labels = There can be at most { $limit } labels. Retire one first.
error-streams-only = That label is only for posts from X.
error-nothing-taught = There are no corrections to learn from yet. /relabel and /review make them.
error-already-retraining = Retraining is already running.
error-retraining-stopped = Retraining was stopped, perhaps for lack of memory. The current model stays in use.
error-no-such-version = There is no usable model { $version }.

## YouTube

error-not-a-link = I do not recognise that as a link to a clip, playlist or channel on YouTube, Facebook or Instagram.
error-not-watched = I am not watching that. /clips shows what I am.
error-youtube-key = YouTube does not accept the key. Check that all of it was copied, and that the YouTube Data API is enabled in its project. /key shows the steps.
error-youtube-quota = Today's YouTube quota is spent. I carry on after midnight Pacific time, and nothing is lost.
error-youtube-comments-off = Comments are switched off there. Switch them on in YouTube Studio, or /unwatch it. I will look again later.
error-youtube-gone = YouTube cannot find that: it may be private or deleted. Check the link, or /unwatch it.
error-youtube-page-token = YouTube lost its place in the comments. I will start over from the top.
error-youtube-busy = YouTube asks me to slow down, or today's searches are used up. Please try later.
error-youtube-unreachable = I cannot reach YouTube. Check the server's network; I catch up when it is back.
error-youtube-no-answer = YouTube did not answer properly. Please try again in a minute.
error-replies-spent = The platform's allowance has no room for more replies now. They wait in /outbox, and go out when it has.
error-same-text = The same text has gone out many times on one clip today, which the platform takes for spam. The rest go out tomorrow. Edit answer, then Add a variation, avoids this.
error-reply-not-posted = That reply is not posted as far as I know, so I cannot take it back.
error-reply-settled = That reply has been settled already.
error-auto-not-earned = An answer can reply by itself only after you have accepted its suggestions { $count } times running.

## X

error-x-no-token = That is not a YouTube link. To watch it as a keyword on X, set CLIPFAQ_X_TOKEN on the server first.
error-x-token = X does not accept the token. Check CLIPFAQ_X_TOKEN on the server.
error-x-credit = The X account has no credit left. Add some in X's developer console.
error-x-query = X does not accept that keyword. Try a shorter one, without special characters.
error-x-busy = X asks me to slow down. I will try again when it allows.
error-x-unreachable = I cannot reach X. I will try again shortly.

## Files. Nothing is stored when one of these is shown.

error-upload-too-big = Telegram lets bots download at most 20 MB. Split the file, or use clipfaq import on the server.
error-upload-failed = I could not download the file from Telegram. Please send it again.
error-too-few-rows = At least two labels, and { $folds } different texts, are needed.

## Running it

error-job-failed = This job keeps failing; the server's log has the details, and clipfaq doctor checks the usual causes. I keep trying, and will not repeat this message.
error-setting-not-number = { $name } must be a whole number above zero, not "{ $value }".
error-set-in-environment = { $name } is set in the server's environment, so it has to be changed there.
error-file-exists = { $name } exists already. Choose another name.
error-not-a-backup = { $name } is not a clipfaq backup, or is damaged. Nothing was changed.
error-stop-first = Stop clipfaq run, and any other clipfaq command, before restoring.
