"""Opens every screen that buttons lead to, on awkward text and large numbers."""

import pytest

from bot.chat.actions import COMMANDS, TAPS
from faq_store import answers, collections, groups
from faq_store.collections import Kind
from faq_store.database import transaction
from jobs.curation.answering import save_answer
from jobs.platforms.incoming import Incoming
from tests.helpers import OWNER, add_comments, catch_up, group_of, sign_in, stored, watch

AWKWARD = "<b>bold</b> & _*[x](y) 😀 مرحبا \u202e $\\frac "
LONG = ("Can I use oil instead of butter for my allergy? " + AWKWARD * 300)[:10_000]
DESTRUCTIVE = {
    "forget_clip",
    "remove_person",
    "set_language",
    "unwatch_clip",
    "unwatch_feed",
    "retrain",
}


@pytest.mark.parametrize("language", ["en", "th", "ko"])
async def test_every_screen_survives(bot, owner, install, youtube, telegram, language):
    youtube.videos["pancakes001"].title = AWKWARD * 2
    long, frozen = (
        youtube.comment(LONG, author=AWKWARD),
        youtube.comment(f"Can I freeze {AWKWARD}?"),
    )
    for text in (
        "ใช้น้ำมันแทนเนยได้ไหม",
        f"Is there a butter substitute {AWKWARD}?",
        "😀" * 5000,
        "Which oven is it? Also, what is the music?",
    ):
        youtube.comment(text)
    youtube.comment(f"Freeze for a month, Sam {AWKWARD}", to=frozen, author="@MyKitchen")
    sign_in(install)
    watch(install)
    if language == "en":
        add_comments(
            install, *(Incoming("Why are mine flat?", str(n), clip="viral") for n in range(5000))
        )
        with transaction(install.db):
            for number in range(500):
                collections.ensure(install.db, Kind.CLIP, f"clip {number}")
    group = group_of(install, stored(install)[long.id])
    save_answer(install.db, OWNER, group.id, "😀<i>" * 1900)
    catch_up(install)
    phone = bot.phone(1, AWKWARD, language)

    waiting = [
        message
        for name in COMMANDS
        if name not in ("disconnect", "retrain")
        for message in await phone.say(f"/{name}")
    ]
    for command in ("find", "ask", "search"):
        waiting += await phone.say(f"/{command} <b>bold</b>")
    buttons = [(message, button) for message in waiting for button in message.buttons]
    tapped = dict.fromkeys(TAPS, 0)
    while buttons:
        # Look at everything before changing anything.
        buttons.sort(
            key=lambda pair: (
                not pair[1]
                .get("callback_data", "")
                .startswith(("show", "pick", "ask", "preview", "review_past", "offer"))
            )
        )
        message, button = buttons.pop(0)
        name = button.get("callback_data", "").partition(":")[0]
        if name and name not in DESTRUCTIVE and tapped[name] < 3:
            tapped[name] += 1
            seen = await phone.press(message, button["callback_data"])
            if seen and seen[-1].markup.get("force_reply"):
                seen += await phone.say(AWKWARD)
            buttons += [(message, button) for message in seen for button in message.buttons]

    assert sum(map(bool, tapped.values())) > 50
    assert not telegram.rejected
    assert any("<b>bold</b> & _*[x](y)" in message.text for message in telegram.changed)
    assert any(
        w.text == "😀<i>" * 1900
        for w in answers.history(install.db, groups.get(install.db, group.id).id)
    )
