"""From /start to a first posted reply, and keeping the sign-in alive."""

import asyncio
import json
import re
from urllib.parse import parse_qs, urlsplit

import httpx
import pytest

from faq_store import feeds, groups
from faq_store.people import COMMAND_LINE
from jobs.people import access
from tests.fakes.google import CLIENT, REFRESH_TOKEN
from tests.fakes.youtube import CLIP, HANDLE, KEY, Video, error
from tests.helpers import BUTTER, OIL, catch_up, stored, watch

CLIENT_ID, CLIENT_SECRET = CLIENT.split()


def client_file(kind="installed"):
    content = {kind: {"client_id": CLIENT_ID, "client_secret": CLIENT_SECRET}}
    return f"client_secret_{CLIENT_ID}.json", json.dumps(content)


def link_in(seen):
    [link] = [button["url"] for button in seen.buttons if "url" in button]
    return link


def next_step(seen):
    [step] = re.findall("👉 (.*)", seen.text)
    return step


async def visit(address, **headers):
    """As a browser on the bot's own machine."""
    return await asyncio.to_thread(httpx.get, address, headers=headers, trust_env=False)


@pytest.fixture(autouse=True)
def _no_key(install):
    install.settings.save(YOUTUBE_KEY="")


@pytest.fixture
async def link(owner):
    return link_in(await owner.upload(*client_file()))


@pytest.fixture
async def signed_in(owner, youtube, link):
    return await owner.say(youtube.consent(link))


async def test_the_first_reply_is_posted_within_eleven_steps(bot, install, youtube, drain):
    """A step is a message or a tap in the chat, or a numbered line that is done in a browser."""
    asked, owner = youtube.comment(BUTTER[0]), bot.phone(1, "Owner")
    token = access.invite(install.db, COMMAND_LINE, access.Invitation.PAIRING)
    seen = await owner.say(f"/start {token}")
    assert "Test users" in seen.text
    seen += await owner.upload(*client_file())
    seen += await owner.say(youtube.consent(link_in(seen)))
    seen += await owner.tap(f"Watch {HANDLE}")
    seen += await bot.work()
    [question] = [message for message in seen if "👉 Answer a question" in message.text]
    await owner.say(OIL, to=question)
    await owner.tap("Reply to 1")
    await drain(rounds=1)
    assert youtube.owner_replies(asked) == [OIL]

    in_a_browser = re.findall(r"^\d\. (?:Open|Tap Sign in)", seen.text, re.MULTILINE)
    typed = 4
    assert typed + owner.taps + len(in_a_browser) == 11
    assert "Everything is set up" in (await owner.say("/connect")).text


async def test_the_checklist_and_its_link_survive_a_restart(bot, owner, youtube, link):
    await bot.restart()
    seen = await owner.say("/start")
    assert "✅ Make your own Google app" in seen.text
    assert next_step(seen) == "Sign in to YouTube"
    assert link_in(seen) == link
    assert link in seen.text
    assert next_step(await owner.say(youtube.consent(link))) == "Choose what to watch"


async def test_signing_in_and_out_leaves_no_secret_about(owner, install, youtube, telegram, link):
    address = youtube.consent(link)
    assert "not the address" in (await owner.say(address.replace("state=", "state=x"))).text
    assert f"Connected as {HANDLE}" in (await owner.say(address)).text
    assert "signed in already" in (await owner.say(address)).text
    assert len(telegram.deleted) == 4
    assert REFRESH_TOKEN.encode() not in install.database_file.read_bytes()
    await owner.say("/disconnect")
    assert youtube.revoked
    assert REFRESH_TOKEN not in install.settings.file.read_text()


@pytest.mark.parametrize("form", ["{code}", "{encoded}", "code={encoded}&scope=x", "นี่ค่ะ{code}ค่ะ"])
async def test_the_code_alone_will_do(owner, youtube, telegram, link, form):
    [code] = parse_qs(urlsplit(youtube.consent(link)).query)["code"]
    pasted = form.format(code=code, encoded=code.replace("/", "%2F"))
    assert "Connected" in (await owner.say(pasted)).text
    assert len(telegram.deleted) == 2


async def test_a_browser_on_the_same_machine_needs_no_pasting(bot, install, youtube, link):
    await bot.restart()
    await asyncio.sleep(0.7)  # for the stopped bot to let go of its port
    await bot.work("sign-in")
    address = youtube.consent(link)
    assert (await visit(address.replace("state=", "state=x"))).status_code == 400
    assert not install.settings.get("OAUTH_REFRESH_TOKEN")
    assert "로그인했어요" in (await visit(address, **{"Accept-Language": "ko-KR,ko"})).text
    told = await bot.work("report")
    assert f"Connected as {HANDLE}" in told.text
    assert f"Watch {HANDLE}" in told.labels


async def test_the_id_and_the_secret_may_come_one_at_a_time(owner):
    assert "Now paste the client secret" in (await owner.say(CLIENT_ID)).text
    assert CLIENT_ID in link_in(await owner.say(CLIENT_SECRET))


async def test_an_answer_that_mentions_a_client_id_is_an_answer(owner, install, youtube, telegram):
    install.settings.save(YOUTUBE_KEY=KEY)
    youtube.comment(BUTTER[0])
    watch(install)
    await owner.say(f"Mine is {CLIENT_ID}", to=(await owner.say("/inbox"))[-1])
    assert groups.get(install.db, 1).answered
    assert not telegram.deleted


async def test_a_web_client_is_turned_down_at_once(owner, telegram):
    assert "Desktop app" in (await owner.upload(*client_file("web"))).text
    assert len(telegram.deleted) == 1
    assert next_step(await owner.say("/connect")) == "Make your own Google app"


async def test_each_refusal_names_its_cause_and_the_link_still_works(owner, install, youtube, link):
    async def told(**choices):
        return (await owner.say(youtube.consent(link, **choices))).text

    youtube.is_test_user = False
    assert "not a test user" in await told()
    youtube.is_test_user = True
    assert "pressed Cancel" in await told(allow=False)
    assert "left unticked" in await told(tick_scope=False)
    assert "copied whole" in (await owner.say("4/0A" + "x" * 30)).text
    youtube.own_channel = None
    assert "invited under Permissions" in await told()
    youtube.own_channel = youtube.handles[HANDLE.lower()]

    def api_is_off(_):
        raise error(403, "accessNotConfigured")

    youtube.before = api_is_off
    assert "not enabled in the client's project" in await told()
    youtube.before = lambda _: None
    await owner.say(f"{CLIENT_ID} GOCSPX-Mistyped")
    assert "invalid_client" in await told()
    assert not install.settings.get("OAUTH_REFRESH_TOKEN")
    await owner.say(CLIENT)
    assert "org_internal" in (await owner.tap("Google refused")).text
    assert "Connected" in await told()


async def test_an_invitee_who_signs_in_as_their_own_channel_is_told(
    owner, install, youtube, link, clipfaq
):
    install.settings.save(YOUTUBE_KEY=KEY)
    watch(install)
    youtube.own_channel = "UCtheinvitee000000000000"
    assert "only invited in YouTube Studio" in (await owner.say(youtube.consent(link))).text
    report = await asyncio.to_thread(clipfaq, "doctor", fails=True)
    assert re.search("FIX  YouTube sign-in: .*none of the watched clips", report)


async def test_the_quick_path_offers_one_renewal_the_day_before(
    bot, owner, youtube, signed_in, later, clipfaq
):
    assert "quick path" in signed_in.text
    assert "Days left: 7" in signed_in.text
    later(days=5)
    assert not await bot.work("sign-in")
    assert "quick path, 2 days left" in await asyncio.to_thread(clipfaq, "doctor", fails=True)
    later(60, days=1)
    offer = await bot.work("sign-in")
    assert "needs renewing" in offer.text
    assert not await bot.work("sign-in")
    assert "Days left: 7" in (await owner.say(youtube.consent(link_in(offer)))).text
    later(60, days=6)
    assert "needs renewing" in (await bot.work("sign-in")).text


async def test_the_lasting_path_hands_over_its_pages(bot, owner, youtube, signed_in, later):
    assert "Publish app" in (await owner.tap("Make it last")).text
    home, policy = (message.document.decode() for message in await owner.tap("Get the pages"))
    assert f"clipfaq for {HANDLE}" in home
    assert 'href="privacy.html"' in home
    for promised in (
        "YouTube API Services",
        "security.google.com/settings/security/permissions",
        "Instagram",
        "language-model server",
        '<h2 id="deletion">',
    ):
        assert promised in policy
    youtube.published = True
    again = await owner.say(youtube.consent(link_in(await owner.tap("Sign in again"))))
    assert "lasting path" in again.text
    assert "Make it last" not in again.labels
    later(days=30)
    assert not await bot.work("sign-in")


async def test_the_pages_are_in_the_owners_language_too_and_a_name_stays_text(bot, install, owner):
    install.settings.save(OAUTH_REFRESH_TOKEN=REFRESH_TOKEN, OAUTH_NAME="<script>")
    thai = bot.phone(1, "Owner", "th")
    pages = await thai.press((await thai.say("/connect"))[0], "send_pages")
    for page in (message.document.decode() for message in pages):
        assert '<div lang="th">' in page
        assert '<div lang="en">' in page
        assert "<script>" not in page


@pytest.mark.parametrize("key", ["", KEY])
async def test_when_the_sign_in_runs_out_the_owner_hears_once_and_nothing_is_lost(
    bot, owner, install, youtube, signed_in, later, key
):
    install.settings.save(YOUTUBE_KEY=key)
    await owner.tap(f"Watch {HANDLE}")
    await bot.work()
    later(days=8)
    asked, heard = youtube.comment(BUTTER[0]), ""
    for _ in range(5):
        later(130)
        heard += (await bot.work("pull")).text
    assert heard.count("sign-in has expired") == 1
    assert youtube.refused_renewals == 1
    assert (asked.id in stored(install)) == bool(key)
    await owner.say(youtube.consent(link_in(await owner.say("/connect"))))
    await bot.work("pull")
    assert asked.id in stored(install)


@pytest.mark.parametrize(("key", "kept"), [("", 0), (KEY, 1)])
async def test_what_only_the_sign_in_could_read_goes_within_a_week_of_disconnecting(
    owner, install, youtube, signed_in, later, key, kept
):
    install.settings.save(YOUTUBE_KEY=key)
    youtube.videos["members0001"] = Video("For members", members_only=True)
    youtube.comment(BUTTER[0])
    youtube.comment("Lovely!", "members0001")
    watch(install, HANDLE)
    assert len(stored(install)) == 2
    later(60)
    assert ("erase the stored comments" in (await owner.say("/disconnect")).text) == (not key)
    for _ in range(7):
        catch_up(install)
        later(days=1)
    assert len(stored(install)) == kept


@pytest.mark.parametrize("typed", ["Where do I find the key?", "คีย์อยู่ตรงไหนคะ", "help"])
async def test_a_question_at_the_key_step_is_not_taken_for_a_key(owner, youtube, telegram, typed):
    await owner.say("/key")
    answer = await owner.say(typed)
    assert "not a key" in answer.text
    assert not (telegram.deleted or youtube.calls)
    assert "does not accept the key" in (await owner.say("zaSyCutShort0123456789")).text
    assert len(telegram.deleted) == 1


async def test_a_link_at_the_key_step_is_watched(owner, install, telegram):
    install.settings.save(YOUTUBE_KEY=KEY)
    await owner.say("/key")
    await owner.say(f"https://youtu.be/{CLIP}?si=0123456789abcdefghijkl")
    assert feeds.chosen(install.db)
    assert not telegram.deleted


async def test_a_question_during_set_up_brings_the_checklist(owner):
    assert next_step(await owner.say("What now?")) == "Make your own Google app"


async def test_an_owner_with_only_a_key_hears_of_signing_in_before_answering(bot, owner, youtube):
    youtube.comment(BUTTER[0])
    await owner.say(KEY)
    await owner.say(HANDLE)
    assert next_step(await bot.work()) == "Make your own Google app"
