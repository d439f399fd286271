# Messages are Telegram HTML, except buttons and commands, which are plain text.

language-th = Thai
language-ko = Korean
language-en = English
language-und = an unknown language
language-zxx = any language
label-how_to = How-to
label-ingredients = Ingredients
label-tools = Tools
label-general = General
label-other = Other
label-irrelevant = Irrelevant
channel-wide = All clips
cancelled = Cancelled.
button-back = Back
button-confirm = Confirm
button-not-now = Not now
button-more = More…

## Welcome and help

welcome-owner = <b>You are the owner.</b> I find the questions under your clips and group the repeats, so that you answer each once.
welcome-applicant = Thank you. You become a co-owner once an owner confirms it.
welcome-helper = Thank you for helping. I show you a comment, and you tap the kind that it is.
paste-a-link = Paste a link to a clip, a playlist or your channel, and I will watch its comments.
loose-text = To answer a question, reply to its card or tap Answer in /inbox. To watch a clip, paste its link. /help lists the rest.
help-owner = Paste a YouTube link to watch it. Answer a question by tapping it in /inbox, or by replying to its card. Nothing is posted without your say-so.
help-helper = You help to sort comments. Reply to a card with /relabel to correct it.
help-viewer = This bot is private. If a creator gave you a link to their FAQ, open that link.

## The command menu

command-inbox = Waiting questions, most asked first
command-suggestions = Replies that await your tap
command-faq = Browse clips, labels and groups
command-undo = Take back your last change
command-add = Write an FAQ entry yourself
command-ask = See what a question would get
command-find = Search comments and answers
command-watch = Watch a clip, playlist, channel or keyword
command-search = Find clips on YouTube
command-clips = What is being watched
command-unwatch = Stop watching something
command-forget = Erase a clip and its answers
command-replies = Use your past replies as answers
command-publish = Share a clip's FAQ with viewers
command-relabel = Correct a label
command-review = Label the comments in doubt
command-retrain = Learn from the corrections now
command-labels = Add, rename or retire labels
command-stats = Figures, and ideas for the next clip
command-outbox = Replies on their way, and today's quota
command-pause = Stop all posting
command-resume = Start posting again
command-key = Set the YouTube key
command-connect = Sign in to post replies
command-disconnect = Disconnect an account
command-people = Co-owners and helpers
command-settings = Language, digest and quiet hours
command-cancel = Stop what you were typing
command-help = How this works

## Settings

settings-title = Settings
setting-language = Language: { $value }
setting-pace = Digest: { $value }
setting-zone = Time zone: { $value }
setting-quiet = Quiet hours: { $value }
setting-posts = Posts read from X a day: { $value }
choose-language = Which language should I use with you?
choose-pace = How often, at most, should I tell you about new questions?
choose-zone = Pick your time zone, or type the nearest large city, such as Tokyo.
choose-quiet = When should I hold the digest back? A report of illness or a hazard still comes at once.
choose-posts = X bills every post that is read. How many a day, at most?
language-of-telegram = Same as Telegram
pace-minutes = { $count ->
        [one] every minute
       *[other] every { $count } minutes
    }
pace-hours = { $count ->
        [one] every hour
       *[other] every { $count } hours
    }
quiet-none = none
button-people = People
button-labels = Labels
button-outbox = Outbox
button-key = YouTube key
button-connect = YouTube sign-in

## People

role-owner = owner
role-helper = helper
role-banned = banned
helper-record = votes: { $votes }, agreed with you: { $agreed } of { $judged }
people-hint = To use me in a group, add me to it and send /here there.
button-invite-owner = Invite a co-owner
button-invite-helpers = Invite helpers
button-remove-owner = Remove { $name }
button-remove-helper = Ban { $name }
button-remove-banned = Lift the ban on { $name }
button-close-chat = Stop working in { $name }
button-refuse = Refuse
invitation-owner =
    Send this to your co-owner. It works once, for 24 hours, and you will be asked to confirm them.
    { $link }
invitation-helpers =
    Anyone who opens this within 7 days can vote on labels, and do nothing else. Making a new link ends this one.
    { $link }
notice-applicant = { $name } opened your invitation. A co-owner can do everything that you can, including posting as you. Confirm?
notice-made-owner = You are now a co-owner. Start with /inbox.
applicant-accepted = { $name } is now a co-owner.
applicant-refused = { $name } was not made a co-owner.
confirm-remove-owner = Remove { $name } as an owner? Their answers stay. Remove them from your team's group too, if you have one.
confirm-ban = Ban { $name } and withdraw all their votes?
person-removed = { $name } has no rights here any more.
ban-lifted = { $name } may be invited again. Their earlier votes count again if they rejoin.
here-question = What is this group for? Every member can read what I send here.
button-use-for-team = Our team: send digests here
button-use-for-labelling = Labelling: every member may vote
opened-for-team = Digests now come here. Only owners can act on them.
opened-for-labelling = Anyone here can now send /review and vote on labels.
purpose-team = team group
purpose-labelling = labelling group
