import pytest

from jobs.curation.finding import find
from jobs.platforms.incoming import Incoming
from tests.helpers import BUTTER, OIL, add_comments

THAI, KOREAN, APOSTROPHE = (
    "ใช้น้ำมันแทนเนยที่นี่ได้ไหม",
    "버터 대신 식용유 써도 되나요?",
    "Why didn’t mine rise?",
)
MISTYPED_THAI = "แช่แข็งได้ก่ีวัน"


@pytest.fixture(autouse=True)
def _stored(install):
    entries = {
        BUTTER[0]: OIL,
        "Would margarine do, as that is all I have in the house when the shops are shut, "
        "without spoiling the pie?": OIL,
        "Which tin is it?": "A round one, well greased with butter.",
        THAI: "ได้ค่ะ ใช้ 80 มล.",
        KOREAN: "네, 80ml 넣으세요.",
        APOSTROPHE: "The yeast was old.",
        MISTYPED_THAI: "เดือนนึงค่ะ",
    }
    add_comments(install, *(Incoming(q, q, clip="pie", answer=a) for q, a in entries.items()))


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        *((slip, BUTTER[0]) for slip in ("buter", "butetr", "vutter", "oil insteadd")),
        *((slip, APOSTROPHE) for slip in ("didn't", "didnt rise", "DIDN’T")),
        *((slip, THAI) for slip in ("นำ้มัน", "น\u0e4d\u0e49ามัน", "ท่ีน่ี", "เเทนเนย", "นำมัน", "แทนเนบ")),
        ("กี่วัน", MISTYPED_THAI),
        *((slip, KOREAN) for slip in ("버토", "시용유", "식용우 대신")),
    ],
)
def test_a_slip_still_finds_the_comment_and_its_answer(install, typed, text):
    found = find(install.db, typed, 1, 9)
    assert [comment.text for comment in found.comments] == [text]
    assert [group.id for group in found.answers] == [
        g.id for g in find(install.db, text, 1, 9).answers
    ]


@pytest.mark.parametrize(
    ("typed", "like"),
    [
        ("no butter", BUTTER[0]),
        ("margarine", BUTTER[0]),
        ("ไม่มีเนย", THAI),
        ("버터가 없어요", KOREAN),
    ],
)
def test_part_of_the_words_or_other_viewers_words_find_an_answer(install, typed, like):
    assert find(install.db, typed, 1, 9).answers == find(install.db, like, 1, 9).answers != []


@pytest.mark.parametrize("typed", ["zebra", "바나나", "กล้วย", '" OR *', "81"])
def test_what_is_not_there_is_not_found(install, typed):
    found = find(install.db, typed, 4, 9)
    assert (found.comments, found.mended) == ([], None)


async def test_the_chat_says_what_it_looked_for(owner):
    assert "Showing: yeast" in (await owner.say("/find yaest")).text
