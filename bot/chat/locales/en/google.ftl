## YouTube's steps on the checklist

step-client = Make your own Google app
step-sign-in = Sign in to YouTube
step-signed-in = Signed in as { $account }
step-sign-in-again = Renew the sign-in of { $account }
step-watch = Choose what to watch
path-quick = You are on the quick path: Google ends this sign-in, and I offer a renewal the day before. Days left: { $days }.
path-lasting = You are on the lasting path: this sign-in holds until you end it.
note-other-channel = ⚠ None of the watched clips belongs to the channel that is signed in, so I cannot post there. Sign in again and pick that channel. An account that was only invited in YouTube Studio cannot sign in for it: the channel's owner has to.
connect-guide =
    <b>Google lets a bot reply for you only through an app of your own.</b> It is free, and takes about five minutes on a computer.
    1. Open https://console.cloud.google.com/flows/enableapi?apiid=youtube.googleapis.com, create a project if it asks, and press Enable.
    2. Open https://console.cloud.google.com/auth/overview and press Get started. Give any name and your email, and choose External.
    3. Open https://console.cloud.google.com/auth/audience. Under Test users, add the Google address that owns your channel.
    4. Open https://console.cloud.google.com/auth/clients/create, choose Desktop app, press Create, and download the JSON file.
    5. Send that file here, or paste its client ID and secret. I will delete the message.
    This is the quick path, on which you sign in again every 7 days. You can make it last later.
connect-sign-in =
    1. Tap Sign in, pick your channel, and allow access. Google warns that the app is not verified: it is your own, so go on.
    2. If the browser ends on a page that does not load, that is right. Paste that page's address here, or only the code in it. I will delete the message.
    <b>On an iPhone</b>, Telegram's own browser may hide that address. Tap this link to copy it, and open it in Safari or on a computer:
signed-in-page = You are signed in. Close this page, and go back to Telegram.
connected = Connected as { $account }. Replies that you approve are now posted on that channel's own clips.
renew-soon = <b>Your YouTube sign-in needs renewing today.</b> If it runs out, approved replies wait until you sign in, and nothing is lost.
watch-guide = Tap to watch every clip on your channel, or paste a link to one clip or playlist.
not-my-channel =
    Google gave me the channel of the account that you picked. If yours is a Brand Account, sign in again and pick its name from Google's list.
    If it is not on that list, you were probably invited under Permissions in YouTube Studio. Google does not let such an account sign in for the channel. Add the owner's address as a test user, and let the owner do the sign-in. Or paste the channel's link, and I give you each reply to copy.
lasting-guide =
    <b>A sign-in that lasts.</b> Google stops ending it once your app is published, and for that it wants a home page and a privacy policy. I have written both.
    1. Tap Get the pages, and read them: they speak in your name.
    2. Put both files on your website. Without one, make a free account at https://github.com, create a public repository called NAME.github.io (NAME is your user name), and upload them there.
    3. At https://console.cloud.google.com/auth/branding enter the two addresses, such as https://NAME.github.io and https://NAME.github.io/privacy.html, and add NAME.github.io under Authorized domains. Add no logo, which would start a review.
    4. At https://console.cloud.google.com/auth/audience press Publish app. An app for your own use needs no verification.
    5. Tap Sign in again, since the old sign-in still ends. At the warning choose Advanced, and go on. I will tell you whether the new one lasts.
pages-home = The home page.
pages-privacy = The privacy policy. For Facebook and Instagram, it is the data-deletion page too.
disconnected = Signed out, and access is revoked. Use now gives you the text to copy.
disconnected-no-key = I can no longer read YouTube, so as its terms require I erase the stored comments in 5 days. Your answers stay. /connect or /key before then keeps the comments too.
key-guide =
    <b>A YouTube key lets me read public comments without a sign-in.</b> You then copy each reply by hand. Beside a sign-in, it lets me check that viewers can see your replies.
    1. Open https://console.cloud.google.com/flows/enableapi?apiid=youtube.googleapis.com, create a project if it asks, and press Enable.
    2. Open https://console.cloud.google.com/apis/credentials, press Create credentials, then API key.
    3. Paste the key here. I will check it, and delete your message.
key-works = The key works.
button-sign-in = Sign in
button-sign-in-again = Sign in again
button-other-client = Use another client
button-refused = Google refused
button-lasting = Make it last
button-pages = Get the pages
button-key-instead = Only read, with a key
button-watch-own = Watch { $account }
button-not-mine = Not my channel

## Why a sign-in fails

refusals-title = <b>Find the words that Google showed you.</b>
error-sign-in-denied = <b>Access blocked, or access_denied:</b> unless you pressed Cancel, that account is not a test user yet. Add its address under Test users at https://console.cloud.google.com/auth/audience, and use the same link again.
error-sign-in-internal = <b>org_internal:</b> the app is open only to one organisation. At https://console.cloud.google.com/auth/audience press Make external, and add yourself as a test user.
error-sign-in-admin = <b>admin_policy_enforced:</b> the administrator of this work or school account blocks such apps. Ask them to allow yours.
error-sign-in-browser = <b>disallowed_useragent:</b> Google does not sign in inside an app's own browser. Copy the link, and open it in Safari or Chrome.
error-sign-in-web-client = <b>redirect_uri_mismatch:</b> that client is for a web application. At https://console.cloud.google.com/auth/clients/create make one of the type Desktop app, and send me its file.
error-sign-in-bad-client = <b>invalid_client or deleted_client:</b> the client was deleted, or its ID or secret is wrong. At https://console.cloud.google.com/auth/clients/create make a new Desktop app client, and send me its file.
error-sign-in-no-channel = <b>No channel, or not yours:</b> sign in again, and pick the channel's own name from Google's list. An account that was invited under Permissions in YouTube Studio cannot sign in for the channel; only its owner or a Brand Account manager can.
error-sign-in-scope = You signed in, but access to YouTube was left unticked. Use the same link again, and tick it.
error-sign-in-code = Google does not accept that code: it works once, for a few minutes, and must be copied whole. Use the same link again.
error-sign-in-api-off = The YouTube Data API is not enabled in the client's project. Enable it at https://console.cloud.google.com/apis/library/youtube.googleapis.com, and use the same link again.
error-sign-in-client = I need the client ID, which ends in .apps.googleusercontent.com, and the client secret, which starts with GOCSPX-. Send the downloaded JSON file, or paste the two.
error-sign-in-secret-next = I have the client ID. Now paste the client secret, which starts with GOCSPX-.
error-sign-in-id-next = I have the client secret. Now paste the client ID, which ends in .apps.googleusercontent.com.
error-sign-in-address = That is not the address from the latest sign-in link. Send /connect, sign in, and paste the whole address of the page that does not load.
error-sign-in-done = You are signed in already, so I do not need that. /connect shows how things stand.
error-sign-in-refused = Google did not grant access. Send /connect and try again, and allow access to YouTube when asked.
error-sign-in-other-channel = { $account } is signed in, but none of the watched clips is that channel's, so nothing can be posted. Send /connect, and sign in as the channel's owner.
error-youtube-no-key = I cannot read YouTube yet. Send /connect to the bot to sign in, or /key to read with a key.
error-youtube-sign-in = You are not signed in to YouTube, or the sign-in has expired. Send /connect; approved replies wait until then. If this happens every 7 days, tap Make it last there.
error-youtube-forbidden = YouTube refuses access to that. A clip for members only can be read once its channel has signed in with /connect. /unwatch stops me trying.
