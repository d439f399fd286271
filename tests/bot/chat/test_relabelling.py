import pytest

from faq_store import comments, judgements, people, preferences, questions
from faq_store.people import Person, Role
from tests.helpers import BUTTER, FREEZE, OIL, add_comments, group_of, question_of


def label(install, comment):
    return comments.get(install.db, comment.id).label


@pytest.fixture
async def helpers(bot, owner):
    await owner.say("/people")
    token = (await owner.tap("Invite helpers")).text.rpartition("start=")[2]
    phones = [bot.phone(10 + number, f"Helper {number}") for number in range(3)]
    for phone in phones:
        await phone.say(f"/start {token}")
    return phones


@pytest.mark.parametrize("name", ["tools", "TOOLS", "อุปกรณ์", "도구"])
async def test_relabel_by_id_in_any_language(owner, install, name):
    [comment] = add_comments(install, BUTTER[0])
    assert "Labelled Tools" in (await owner.say(f"/relabel #{comment.id} {name}")).text
    assert label(install, comment) == group_of(install, comment).label == "tools"


async def test_relabel_as_a_reply_applies_to_the_whole_group_and_can_be_undone(bot, owner, install):
    added = add_comments(install, *BUTTER)
    card = (await owner.say("/inbox"))[-1]
    assert "Wrong group" in (await owner.say("/relabel", to=card)).labels
    await owner.tap("Other")
    assert {label(install, comment) for comment in added} == {"other"}
    assert "Nothing is waiting" in (await owner.say("/inbox")).text
    await bot.work("sort")
    await owner.say("/undo")
    await bot.work("sort")
    assert "asked 3x" in (await owner.say("/inbox")).text
    await owner.say("/relabel How To", to=card)
    assert {label(install, comment) for comment in added} == {"how_to"}


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("/relabel", "as a reply"),
        ("/relabel 99 tools", "no longer exists"),
        ("/relabel 1 cake", "The labels are"),
        ("/relabel 1 irrelevant", "only for posts"),
    ],
)
async def test_relabel_says_what_is_wrong(owner, install, command, message):
    add_comments(install, BUTTER[0])
    assert message in (await owner.say(command)).text


async def test_helpers_need_a_quorum_and_a_ban_withdraws_their_votes(bot, owner, helpers, install):
    [comment] = add_comments(install, BUTTER[0])
    for phone in [helpers[0]] * 3 + [helpers[1]]:
        await phone.say(f"/relabel {comment.id} tools")
    assert label(install, comment) == "ingredients"
    await helpers[2].say(f"/relabel {comment.id} tools")
    assert label(install, comment) == "tools"

    await owner.say("/people")
    await owner.tap("Ban Helper 2")
    await owner.tap("Confirm")
    await bot.work("sort")
    assert label(install, comment) == "ingredients"


async def test_a_dispute_goes_to_the_owner_whose_word_is_final(bot, owner, helpers, install):
    [comment] = add_comments(install, BUTTER[0])
    for phone, name in zip(helpers, ("tools", "tools", "general"), strict=True):
        await phone.say(f"/relabel {comment.id} {name}")
    assert "could not settle" in (await bot.work("sort")).text
    assert BUTTER[0] in (await owner.tap("Review")).text
    await owner.tap("How-to")
    for phone in helpers:
        await phone.say(f"/relabel {comment.id} tools")
    assert label(install, comment) == "how_to"


async def test_review_deals_the_least_sure_first_one_tap_each(owner, install):
    added = add_comments(install, BUTTER[0], FREEZE[0], "Which oven do you use?")
    for comment, confidence in zip(added, (0.7, 0.4, 0.99), strict=True):
        comments.record_reading(
            install.db, comment.id, comment.label, confidence, "en", [], sensitive=False
        )
    assert FREEZE[0] in (await owner.say("/review")).text
    assert BUTTER[0] in (await owner.tap("Tools")).text
    assert "Nothing is in doubt" in (await owner.tap("Skip")).text
    assert label(install, added[1]) == "tools"


async def test_same_question_votes_are_kept_and_only_the_owners_moves_a_comment(
    bot, owner, install
):
    [butter] = add_comments(install, BUTTER[0])
    await owner.say(OIL, to=(await owner.say("/inbox"))[-1])
    [frozen] = add_comments(install, FREEZE[0])
    install.db.execute("UPDATE comments SET confidence = 1")
    questions.record_match(
        install.db,
        question_of(install, frozen).id,
        group_of(install, butter).id,
        0.5,
    )
    people.admit(install.db, Person(10, "Helper", Role.HELPER), Role.HELPER)
    for phone in (bot.phone(10, "Helper"), owner):
        assert group_of(install, frozen) != group_of(install, butter)
        await phone.say("/review")
        await phone.tap("Same question")
    assert group_of(install, frozen) == group_of(install, butter)
    assert sum(judgement.same for judgement in judgements.counted(install.db)) == 2


async def test_a_new_label_is_learnt_from_one_example_and_can_be_rolled_back(bot, owner, install):
    taught, similar = add_comments(install, "What is the music?", "What is the music here?")
    await owner.say("/labels")
    await owner.tap("Add a label")
    await owner.say("Soundtrack")
    await owner.say(f"/relabel {taught.id} soundtrack")
    assert "too few labels to tell" in (await owner.say("/retrain")).text
    assert preferences.ACTIVE_MODEL.get(install.db) == 1

    await owner.tap("Models")
    await owner.tap("Add training rows")
    await owner.upload(
        "rows.csv",
        "text,label\n"
        + "".join(f"Which music is at {n}:00 {'o' * n}?,Soundtrack\n" for n in range(80)),
    )
    _, report, picture = await owner.tap("Retrain now")
    assert "precision" in report.text
    assert "→ 1.00" in report.text
    assert picture.photo.startswith(b"\x89PNG")
    await bot.work("sort")
    assert label(install, similar) == "soundtrack"

    await owner.tap("Models")
    await owner.tap("Use 0")
    await bot.work("sort")
    assert (label(install, taught), label(install, similar)) == ("soundtrack", "general")


async def test_a_retired_label_is_no_longer_given_and_a_renamed_one_shows(bot, owner, install):
    [before] = add_comments(install, BUTTER[0])
    [screen] = await owner.say("/labels")
    await owner.press(screen, screen.rows[1][1]["callback_data"])
    [after] = add_comments(install, "Can I use honey instead of sugar?")
    assert not {label(install, before), label(install, after)} & {"ingredients", "other"}
    await owner.tap("Tools")
    assert "✏ Brushes" in (await owner.say("Brushes")).labels
    assert "Labelled Brushes" in (await owner.say(f"/relabel {after.id} brushes")).text
