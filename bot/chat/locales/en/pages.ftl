## The home page and the privacy policy that an owner publishes. Each line is a paragraph.

page-name = clipfaq for { $owner }
page-name-unknown = this channel's owner
page-home =
    This is a private tool with which { $owner } answers viewers' questions. It reads the comments under the owner's clips, groups the questions that repeat, and posts the replies that the owner has approved.
    It runs on the owner's own computer or server, and nobody else can sign in to it. It asks for access to the owner's YouTube, Facebook or Instagram account in order to read comments, to post, edit and delete the owner's replies, and to hide or remove comments when the owner says so.
page-privacy = Privacy policy
page-updated = Last updated: { $date }
page-who-title = Who runs it
page-who =
    { $owner } runs this copy of clipfaq, an open-source program, and is responsible for the data in it. The program's authors receive nothing from it: it has no analytics, advertising or cookies.
    For questions or complaints, write to the contact address on the channel or profile where you commented, or send a message there.
page-data-title = What it reads and keeps
page-data =
    From the YouTube, Facebook and Instagram accounts that the owner connects, and from clips that the owner chooses: clips' titles and descriptions, and comments with their text, time, identifier, and their author's name and identifier. The owner may also import comments from files.
    From X, if the owner watches a keyword: public posts that hold it, with their time and identifiers.
    From the owner: the connected accounts' names, identifiers and access tokens, and the answers that the owner writes. It never sees a password.
    From people who write to its Telegram bot: their Telegram name, identifier and language, and the questions that they pass on to the owner.
page-use-title = What it does with that
page-use =
    Small models on the owner's machine sort comments, group the questions that repeat, point out spam and reports of harm, and suggest the owner's saved answers. Corrections adjust those models for this owner alone.
    A reply is posted only when the owner approves it, or has consented to that one answer being posted automatically. A comment is hidden or removed, and its author blocked, only when the owner says so.
    No profile of a person is built. Nothing is sold, used for advertising, or used to train a general-purpose model.
page-sharing-title = Who else sees it
page-sharing =
    The owner, and the co-owners and helpers whom the owner invites, read comments through a Telegram bot. Comments and their authors' names therefore pass through Telegram, and stay in those chats until they are deleted there.
    Replies go to the platform that the comment is on. The owner may publish questions and answers as an FAQ, without the askers' names, and may export comments to a file of their own.
    The owner may connect a language-model server, their own or a provider's. Only when the owner asks for a draft or a translation, it is sent the comment's text, the clip's title and description, and the owner's notes and answers, with the questions that they answer. It is not sent authors' names.
page-keeping-title = How long it is kept
page-keeping =
    Everything is stored on the owner's machine. Access tokens are in a file that only the owner's account there can read, and are left out of logs, exports and backups.
    A YouTube comment is read again or erased within 30 days, so one that you delete on YouTube is erased here too. A post from X is erased within 24 hours unless it is found to be still there. Facebook and Instagram comments, imported comments, and questions sent to the bot are kept until the owner erases them, at the latest.
    The owner's answers stay, with the wording of the questions that they answer. So does a comment's identifier, or a hash of it, so that nobody is replied to twice. Daily backups are kept for 7 days. If the machine is switched off, erasing resumes when it starts again.
page-deletion-title = Deleting your data
page-deletion =
    To have your data deleted, contact the owner as described above, with a link to your comment or to the clip that it is under. Within 7 days the owner erases the stored copy, with what was worked out from it. This does not delete your comment on the platform itself.
    The owner can end this tool's access at any time with the bot's /disconnect command, or in the Google, Facebook or Instagram account's settings. After /disconnect, what could be read only through that access is erased within 7 days.
page-google-title = Google and YouTube
page-google =
    This tool uses YouTube API Services. By using it, the owner agrees to the YouTube Terms of Service, and Google's Privacy Policy applies as well. Its use and transfer of information received from Google APIs adheres to the Google API Services User Data Policy, including the Limited Use requirements.
page-link-youtube = YouTube Terms of Service
page-link-google = Google Privacy Policy
page-link-user-data = Google API Services User Data Policy
page-link-revoke = Revoke access in Google's security settings
