import pytest

from faq_store import groups
from jobs.posting.automatic import ACCEPTED_IN_A_ROW
from tests.helpers import BUTTER, OIL, catch_up, sign_in, watch


@pytest.fixture
def drain(bot, later):
    async def run(rounds=4, seconds=21):
        seen = await bot.work("post")
        for _ in range(rounds):
            later(seconds)
            seen += await bot.work("post")
        return seen

    return run


@pytest.fixture
def answered(owner, install):
    async def run():
        sign_in(install)
        watch(install)
        return await owner.say(OIL, to=(await owner.say("/inbox"))[-1])

    return run


@pytest.fixture
def posted(owner, youtube, answered, drain):
    """One comment, with the butter group's answer posted under it. Returns it and the card."""

    async def run():
        comment = youtube.comment(BUTTER[0])
        [card] = await answered()
        await owner.tap("Reply to 1")
        await drain(rounds=1)
        assert youtube.owner_replies(comment) == [OIL]
        return comment, card

    return run


@pytest.fixture
def automatic(owner, install, youtube, posted, drain):
    """Makes the butter group reply by itself to repeats of BUTTER[0]. Returns a card."""

    async def run():
        _, card = await posted()
        for _ in range(ACCEPTED_IN_A_ROW - 1):
            youtube.comment(BUTTER[0])
            catch_up(install)
            await owner.say("/suggestions")
            await owner.tap("Use")
        await owner.tap("Reply automatically")
        await owner.tap("Yes, post this answer")
        await drain(rounds=ACCEPTED_IN_A_ROW)
        assert groups.get(install.db, 1).auto_reply_by
        return card

    return run


@pytest.fixture
def repeat(bot, install, youtube, drain):
    """A viewer asks, and every job runs. Returns the comment."""

    async def run(text=BUTTER[0]):
        comment = youtube.comment(text)
        catch_up(install)
        await bot.work()
        await drain(rounds=2)
        return comment

    return run
