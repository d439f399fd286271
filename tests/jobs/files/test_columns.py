"""What columns are taken for, in each language and format."""

from datetime import UTC, datetime

import pytest

from jobs.errors import RefusedError
from jobs.files.headings import parse_choices
from jobs.files.reading import NO_CLIP
from jobs.files.rows import THE_COMMENT_ABOVE

ASKED = ["Will lard do?", "อบกี่นาทีคะ", "실온에 둬도 되나요?"]
VIDEO, OTHER_VIDEO = "aB3dE5gH7jA", "-Zy8_w6Vu4Q"


def of(found, *names):
    values = [tuple(getattr(comment, name) for name in names) for comment in found.comments]
    return values if len(names) > 1 else [value for (value,) in values]


def doubts(found):
    return {column.heading: column.doubt for column in found.columns if not column.field}


def column(header, values):
    return [header, *zip(ASKED, values, strict=True)]


@pytest.mark.parametrize(
    "header",
    [
        ("Q", "A"),
        ("Q:", "A:"),
        ("Question", "Response"),
        ("Comment", "Owner reply"),
        ("ถาม", "ตอบ"),
        ("คำถาม (Question)", "คำตอบ (Answer)"),
        ("질문 내용", "답변 내용"),
        ("문의", "응답"),
    ],
)
def test_headings_of_questions_and_answers(read_rows, header):
    found = read_rows(*column(header, ["Yes", "20", "네"]))
    assert of(found, "text", "answer") == list(zip(ASKED, ["Yes", "20", "네"], strict=True))


def test_beside_answers_a_comments_column_holds_notes(read_rows):
    found = read_rows(("Comments", "Question", "Answer"), ("check this", ASKED[0], "Yes"))
    assert (of(found, "text"), doubts(found)) == ([ASKED[0]], {"Comments": None})


@pytest.mark.parametrize(
    "mark", ["N/A", "n.a.", "NA", "—", "nan", "NULL", "TBD", "?", "ยังไม่ได้ตอบ", "(미정)", "#N/A"]
)
def test_a_placeholder_is_no_answer_but_may_be_a_comment(read_rows, mark):
    found = read_rows(("text", "answer"), ("NA", mark), ("nan", "None at all."), ("มีถั่วไหม", "ไม่มี"))
    assert of(found, "text", "answer") == [("NA", None), ("nan", "None at all."), ("มีถั่วไหม", "ไม่มี")]
    assert found.findings.counts.total() == 1


@pytest.mark.parametrize(
    "header", [("Comment", "Reply"), ("ความคิดเห็น", "ตอบกลับ"), ("댓글", "답글")]
)
def test_replies_of_nobody_in_particular_wait_for_the_owners_word(read_rows, header):
    rows = column(header, ["It will.", None, "네, 하루는 괜찮아요."])
    found = read_rows(*rows)
    assert (of(found, "answer"), doubts(found)) == ([None] * 3, {header[1]: "whose"})
    assert of(read_rows(*rows, answer=header[1]), "answer") == [row[1] for row in rows[1:]]


@pytest.mark.parametrize("values", [[True, False, False], [2, 0, 12], ["O", "X", "O"]])
@pytest.mark.parametrize("heading", ["reply", "responses", "답변"])
def test_a_column_of_ticks_or_counts_is_no_reply_or_answer(read_rows, heading, values):
    found = read_rows(*column(("text", heading), values))
    assert (of(found, "text"), doubts(found)) == (ASKED, {heading: "counts"})


@pytest.mark.parametrize(
    "header",
    [("Name", "Comment", "Reply Author", "Reply"), ("작성자", "댓글", "답글 작성자", "대댓글")],
)
@pytest.mark.parametrize("beside", [(None, None), ("@ann", ASKED[0])])
def test_viewers_replies_are_comments_in_their_thread(read_rows, header, beside):
    found = read_rows(
        header,
        ("@ann", ASKED[0], None, None),
        (*beside, "@bo", "No idea."),
        (*beside, "@cy", ASKED[1]),
        ("@di", ASKED[2], None, None),
    )
    assert of(found, "author", "text", "parent", "answer") == [
        ("@ann", ASKED[0], None, None),
        ("@bo", "No idea.", THE_COMMENT_ABOVE, None),
        ("@cy", ASKED[1], THE_COMMENT_ABOVE, None),
        ("@di", ASKED[2], None, None),
    ]


@pytest.mark.parametrize("header", [("body", "comments"), ("เนื้อหา", "ความคิดเห็น"), ("내용", "댓글")])
def test_a_count_of_comments_is_not_the_comments(read_rows, header):
    rows = column(header, [3, 0, "1,204"])
    assert of(read_rows(*rows), "text") == ASKED
    with pytest.raises(RefusedError, match="file-no-text-column"):
        read_rows(("what they said", header[1]), *rows[1:])


@pytest.mark.parametrize(
    ("heading", "names"),
    [
        ("아이디", ["mina77", "cook", "mina77"]),
        ("ID", ["@a", "@b", "@a"]),
        ("ไอดี", ["nok", "ple", "nok"]),
    ],
)
def test_viewers_names_are_not_comment_ids(read_rows, heading, names):
    assert of(read_rows(*column(("text", heading), names)), "id", "author") == [
        (None, n) for n in names
    ]


@pytest.mark.parametrize("heading", ["text", "snippet.textDisplay", "ข้อความ", "댓글"])
def test_html_is_read_as_the_viewer_saw_it(read_rows, heading):
    found = read_rows(
        (heading,),
        ("It&#39;s <b>flat</b>.<br>ทำไมคะ",),
        ('<a href="https://youtu.be/x?a=1&amp;t=9">0:09</a> 뭐예요? &lt;3 &amp;lt;',),
        ("Is 1 < 2 > 0?",),
    )
    assert of(found, "text") == ["It's flat.\nทำไมคะ", "0:09 뭐예요? <3 &lt;", "Is 1 < 2 > 0?"]


def test_plain_comments_about_html_keep_it(read_rows):
    texts = ["Why does &amp; show?", "What's <br> for?", "a < b", "it's", "you're", "Q&A"]
    assert of(read_rows(("text",), *zip(texts)), "text") == texts


@pytest.mark.parametrize(
    "pieces",
    [
        '{"text":"อบ"},{"text":"\\n"},{"text":"1:05","videoLink":{"startTimeSeconds":65}}',
        '{"takeoutSegments":[{"text":"อบ\\n"},{"text":"1:05"}]}',
        '[{"text":"อบ\\n1:05"},{"emoji":{"customEmojiUrl":"x"}}]',
    ],
)
def test_takeouts_pieces_are_joined(read_rows, pieces):
    assert of(read_rows(("Comment Text",), (pieces,)), "text") == ["อบ\n1:05"]


def test_error_values_and_escaped_line_breaks(read_rows):
    found = read_rows(("text", "answer"), ("#NAME?", None), ("a_x000D_\nb", "#REF!"))
    assert (of(found, "text", "answer"), +found.findings.counts) == (
        [("a\nb", None)],
        {"error-cells": 2},
    )
    with pytest.raises(RefusedError, match="file-error-cell"):
        read_rows(("text", "video id"), (ASKED[0], "#NAME?"))


@pytest.mark.parametrize(
    ("heading", "yes", "no"),
    [
        ("authorIsChannelOwner", True, False),
        ("is_creator", 1, 0),
        ("เจ้าของช่อง", "ใช่", "ไม่"),
        ("운영자", "O", "X"),
    ],
)
def test_the_owners_own_comments_are_marked(read_rows, heading, yes, no):
    assert of(read_rows(*column(("text", heading), [no, yes, no])), "by_owner") == [
        False,
        True,
        False,
    ]


@pytest.mark.parametrize("heading", ["Title", "หัวข้อ", "제목"])
def test_titles_name_clips_only_if_they_repeat(read_rows, heading):
    found = read_rows(*column(("text", heading), "abc"))
    assert (of(found, "clip"), doubts(found)) == ([NO_CLIP] * 3, {heading: "varies"})
    assert of(read_rows(*column(("text", heading), "aab")), "clip") == list("aab")


@pytest.mark.parametrize("heading", ["url", "videoWebUrl", "ลิงก์", "영상 링크", "where"])
def test_a_video_is_one_clip_however_it_is_linked(read_rows, heading):
    links = [
        f"https://m.youtube.com/watch?feature=share&v={VIDEO}&lc=Ugx",
        f"youtu.be/{VIDEO}?si=1",
        f"https://www.youtube.com/shorts/{OTHER_VIDEO}",
    ]
    assert of(read_rows(*column(("text", heading), links)), "clip") == [VIDEO, VIDEO, OTHER_VIDEO]


def test_a_parent_written_as_a_float_is_the_same_id(read):
    assert of(read("id,parent,text\n12,nan,Oil?\n13,12.0,Yes"), "parent") == [None, "12"]


def test_links_to_other_sites(read_rows):
    links = [
        "https://www.tiktok.com/@cook/video/7123456789012345678?lang=th",
        "https://instagram.com/reel/Cxyz/?igsh=1",
        "https://example.org/pie/?p=4&utm_source=x#comment-9",
    ]
    assert of(read_rows(*column(("text", "clip"), links)), "clip") == [
        "7123456789012345678",
        "https://www.instagram.com/p/Cxyz",
        "https://example.org/pie?p=4",
    ]


def test_links_to_peoples_channels_are_no_clips(read_rows):
    links = [f"https://www.youtube.com/@{name}" for name in "abc"]
    assert of(read_rows(*column(("text", "url"), links)), "clip") == [NO_CLIP] * 3


@pytest.mark.parametrize(
    ("heading", "dates"),
    [
        ("createdAt", ["2024-02-03T00:00:00Z", "2024-02-03", "2024-02-21"]),
        ("Posted", ["2/3/2024", "02/03/24", "2/21/2024"]),
        ("วันที่", ["03/02/67", "3/2/2567", "21/02/67"]),
        ("작성일", ["24.02.03", "24. 2. 3.", "24.02.21"]),
    ],
)
def test_a_columns_dates_are_read_in_one_order(read_rows, heading, dates):
    days = [datetime(2024, 2, day, tzinfo=UTC).timestamp() for day in (3, 3, 21)]
    assert of(read_rows(*column(("text", heading), dates)), "published_at") == days


def test_dates_that_are_not_used_are_pointed_out(read_rows):
    rows = column(("text", "seen"), ["2024-02-03"] * 3)
    assert doubts(read_rows(*rows)) == {"seen": "dates"}
    assert all(of(read_rows(*rows, **parse_choices(["date=Seen"])), "published_at"))


@pytest.mark.parametrize(
    ("heading", "label"), [("category", "tools"), ("หมวดหมู่", "อุปกรณ์"), ("카테고리", "도구")]
)
def test_a_category_is_a_label_only_if_it_holds_labels(read_rows, heading, label):
    assert of(read_rows(*column(("text", heading), [label, None, label])), "label") == [
        label,
        None,
        label,
    ]
    found = read_rows(*column(("text", heading), [label, "Education", "Education"]))
    assert (of(found, "label"), doubts(found)) == ([None] * 3, {heading: "labels"})


@pytest.mark.parametrize("heading", ["description", "คำอธิบายคลิป", "영상 설명"])
def test_a_description_may_be_on_any_row_of_its_clip(read_rows, heading):
    rows = ("a", ASKED[0], None), ("a", ASKED[1], "200 g flour"), ("b", None, "2 eggs")
    found = read_rows(("clip", "text", heading), *rows)
    assert found.findings.descriptions == {"a": "200 g flour", "b": "2 eggs"}


def test_columns_can_be_named_by_heading_or_place_or_turned_off(read):
    content = "id,said,answer,answer\n1,Oil?,old,new"
    found = read(content, **parse_choices(["text=Said", "answer=#4", "id="]))
    assert of(found, "id", "text", "answer") == [(None, "Oil?", "new")]
    with pytest.raises(RefusedError, match="file-no-such-column"):
        read(content, text="said", answer="reply")
    with pytest.raises(RefusedError, match="file-bad-column-option"):
        parse_choices(["colour=red"])


def test_json_rows_may_differ_nest_and_take_their_clip_from_around_them(read):
    reply = {"comment": ASKED[1], "author": {"name": "Bo"}}
    found = read({"videoId": VIDEO, "data": [{"text": ASKED[0], "replies": [reply]}]})
    assert of(found, "clip", "text", "author", "parent") == [
        (VIDEO, ASKED[0], None, None),
        (VIDEO, ASKED[1], "Bo", THE_COMMENT_ABOVE),
    ]
