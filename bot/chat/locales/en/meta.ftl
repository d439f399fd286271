## Connecting

facebook-guide =
    <b>To connect a Facebook Page you need a Meta app of your own.</b> It is free and needs no review. Use a computer.
    1. At https://developers.facebook.com/apps create an app with the use case "Manage everything on your Page", and add these permissions: { $permissions }
    2. In the app's basic settings give a privacy policy address and a data deletion address, then press Publish. Until then viewers cannot see your replies.
    3. At https://developers.facebook.com/tools/explorer choose the app and the same permissions, press Generate Access Token, and tick your Page.
    4. Paste that token at https://developers.facebook.com/tools/debug/accesstoken and press Extend Access Token.
    5. Paste the extended token here. I check it, keep only the Page's own token, and delete your message.
instagram-guide =
    <b>To connect Instagram you need a public Business or Creator account, and a Meta app of your own.</b> It is free and needs no review. Use a computer.
    1. At https://developers.facebook.com/apps create an app with the use case "Manage messaging and content on Instagram", and add instagram_business_basic and instagram_business_manage_comments.
    2. Under App roles add your account as an Instagram tester. Accept in Instagram, under Apps and websites, Tester invites.
    3. In the app's basic settings give a privacy policy address and a data deletion address, then press Publish. Until then I am shown no comments.
    4. Under API setup with Instagram login press Generate token, and paste it here. I check it, renew it every week, and delete your message.
step-token = Paste a token from your Meta app
step-comments-come = Check that comments reach me
meta-connected = Connected as <b>{ $account }</b>.
meta-comments-come = Its comments reach me. I will send one summary when they are sorted.
meta-watch-guide = Watch the whole account, or paste a link to one of its posts.
button-new-token = New token
button-disconnect = Disconnect…
choose-page = Which Page should I answer for?
meta-nothing-to-check = No recent post has a comment yet, so I could not check that comments reach me. I will tell you if they do not.
facebook-check-published = Facebook does not tell me whether your app is published. Look at your first reply while logged out: if it is not there, press Publish in the app.
choose-disconnect = Which should I disconnect?
confirm-disconnect = Disconnect <b>{ $account }</b>? Meta's terms then have me erase its { $comments } comments and all that was worked out from them, your labels included. This cannot be undone. <b>Your answers stay</b>, with their titles, and so do the replies that you posted.
meta-disconnected = Disconnected and erased. Daily backups hold the comments for up to 7 more days. To end the token itself, remove the app in that account's settings.
confirm-forget-viewer = Erase this viewer's comments ({ $comments }), and never read theirs again? This cannot be undone. The comments stay where they were posted. If the title of one of your answers quotes them, rename it.
forget-keeps-shared = It is linked with another clip, which takes over its answers.
error-own-comment-kept = That comment is your own. Give the number on one of the viewer's, such as: /forget #12
button-check-again = Check again
button-disconnect-erase = Disconnect and erase
outbox-quota-facebook = Facebook: { $left }% of its allowance is left, and { $replies } replies today.
outbox-quota-instagram = Instagram: { $left }% of its allowance is left, and { $replies } replies today.

## The same clip in several places

notice-same-clips = Some of your posts look like the same clip. Linked, they share their groups and answers.
same-clips-title = <b>Are these the same clip?</b> The ticked ones will share their groups and answers. I will not ask about the others again.
no-same-clips = I see no more posts that look like the same clip. To link two yourself, open one in /faq.
clips-linked = Linked: { $count }. They now share their groups and answers. Any of those answers that replied automatically waits for your tap again.
none-linked = I will not ask about those again.
change-link = linking clips
change-unlink = unlinking a clip
clips-unlinked = Unlinked. Each answer stays with the clip where its question was first asked.
linked-with = These are the same clip, and share their groups and answers:
pick-same-clip = Which post is the same clip as <b>{ $clip }</b>? Reply with part of its title to narrow the list.
caution-elsewhere = names a time or the description, which may differ here
button-same-clips = Look at them
button-more-same-clips = Possibly the same clip
button-link-count = Link { $count }
button-none-same = None is the same
button-same-clip = Same clip elsewhere…
button-unlink = Unlink: { $title }

## Refusals

error-meta-share-link = A link from the Share button does not say which post it is. Open it in a browser, and paste the address that it leads to.
error-meta-not-own = I cannot find that among the posts of { $account }. There I can read only the connected account's own.
error-meta-other-account = { $account } is connected, and that token is for another account. To change accounts, send /disconnect first.
error-facebook-lacks = That token lacks these permissions: { $missing }. Add them in the Graph API Explorer, generate a new token, and extend it.
error-facebook-not-extended = That token would soon expire. Paste your user token at https://developers.facebook.com/tools/debug/accesstoken, press Extend Access Token, and send me the new one.
error-facebook-no-page = That token reaches no Page. Generate a new one and tick your Page. A Page in a business portfolio also needs the permission business_management.
error-facebook-no-role = Your role on that Page does not let you both create content and moderate comments. Ask whoever controls the Page for both.
error-facebook-choice-lapsed = I no longer have that token. Please paste it again.
error-facebook-user-token = Facebook counts comments on your clips, but shows me none, because the saved token is a user's and not the Page's. Send /connect and paste it there: I fetch the Page's own.
error-facebook-permission = Facebook says that a permission is missing: reading comments needs pages_read_user_content, and replying needs pages_manage_engagement. One that is unused for 90 days lapses. Send /connect for a new token; approved replies wait until then.
error-instagram-permission = Instagram says that a permission is missing. Add instagram_business_manage_comments to your app, and send /connect for a new token; approved replies wait until then.
error-instagram-no-tester = Instagram refuses every request with that token. Most likely the account is not yet a tester of your app: add it under App roles, accept the invitation in Instagram, and generate a new token.
error-instagram-not-renewed = I have not been able to renew the Instagram token for weeks, and it ends 60 days after its last renewal. Send /connect for a new one.

## Refusals that both have

-meta-quota = { $name } asks me to make fewer calls. I wait as long as it says, and nothing is lost.
error-facebook-quota = { -meta-quota(name: "Facebook") }
error-instagram-quota = { -meta-quota(name: "Instagram") }
-meta-blocked = { $name } has blocked posting for a while, as it does when replies look like spam. Approved replies wait, and I try again each hour; /pause stops that.
error-facebook-blocked = { -meta-blocked(name: "Facebook") }
error-instagram-blocked = { -meta-blocked(name: "Instagram") }
-meta-sign-in = { $name } does not accept the token. A changed password, a removed app or a lost role ends one, and so does its age. Send /connect for a new one; approved replies wait until then.
error-facebook-sign-in = { -meta-sign-in(name: "Facebook") }
error-instagram-sign-in = { -meta-sign-in(name: "Instagram") }
-meta-gone = { $name } cannot find that: it may be deleted or no longer public.
error-facebook-gone = { -meta-gone(name: "Facebook") }
error-instagram-gone = { -meta-gone(name: "Instagram") }
-meta-forbidden = { $name } refuses that request. clipfaq doctor checks the connection, and /connect renews it.
error-facebook-forbidden = { -meta-forbidden(name: "Facebook") }
error-instagram-forbidden = { -meta-forbidden(name: "Instagram") }
-meta-unreachable = I cannot reach { $name }. Check the server's network; I catch up when it is back.
error-facebook-unreachable = { -meta-unreachable(name: "Facebook") }
error-instagram-unreachable = { -meta-unreachable(name: "Instagram") }
-meta-no-answer = { $name } did not answer properly. Please try again in a minute.
error-facebook-no-answer = { -meta-no-answer(name: "Facebook") }
error-instagram-no-answer = { -meta-no-answer(name: "Instagram") }
-meta-development = { $name } counts comments on your clips, but shows me none. Most likely your app is still in development: open it at https://developers.facebook.com/apps and press Publish. I look again every ten minutes.
error-facebook-development = { -meta-development(name: "Facebook") }
error-instagram-development = { -meta-development(name: "Instagram") }
-meta-not-connected = { $name } is not connected. Send /connect to the bot, and choose it.
error-facebook-not-connected = { -meta-not-connected(name: "Facebook") }
error-instagram-not-connected = { -meta-not-connected(name: "Instagram") }
