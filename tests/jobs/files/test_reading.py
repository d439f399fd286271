import io
import json
import tracemalloc
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jobs.errors import RefusedError
from jobs.files import json_values, reading, tables, workbooks
from tests.jobs.files.writing import table, workbook

TEXTS = ["Oil, or butter?", 'Is 9" enough;\nor not?', "แช่แข็งได้ไหม", "얼려도 되나요? 😀"]
TOP = "Ugx" + "a" * 23


def rows(header=("id", "text")):
    return [header, *enumerate(TEXTS, 1)]


RECORDS = [{"id": number, "text": text} for number, text in rows()[1:]]


@pytest.mark.parametrize(
    "content",
    [
        *(table(rows(), separator) for separator in ",;\t|"),
        *(table(rows()).encode(encoding) for encoding in ("utf-8-sig", "utf-16")),
        *(
            table(rows(header))
            for header in ((" ID ", "Comment Text"), ("รหัส", "ความคิดเห็น"), ("아이디", "댓글"))
        ),
        table([["Comments"], [], *rows(), ["", ""], []]),
        "sep=;\n" + table(rows(), ";"),
        workbook([["My export"], [], *rows()]),
        workbook(rows()[:3], [rows()[0], *rows()[3:]]),
        json.dumps(RECORDS, indent=2),
        json.dumps({"comments": RECORDS}),
        "\ufeff" + "\r\n\r\n".join(json.dumps(record, ensure_ascii=False) for record in RECORDS),
    ],
    ids=lambda _: "",
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(read, content):
    assert [(c.id, c.text) for c in read(content).comments] == [
        (str(n), text) for n, text in rows()[1:]
    ]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        ("", "file-empty"),
        ("text\nแช่แข็งได้ไหม".encode("cp874"), "file-encoding"),
        ("a,b\n1,2", "file-no-text-column"),
        ("text,Text\n1,2", "file-column-twice"),
        ("id,text\n1,Oil, or butter?", "file-extra-cells"),
        ('id,text\n1,"Oil?\n2,Butter?', "file-bad-quotes"),
        ("text,answer\n,Yes", "file-answer-without-question"),
        ("text\n" + "a" * 100_001, "file-cell-too-long"),
        ('{"text": "a"}\n{"text": ', "file-bad-json"),
        ('{"text": ["a"]}', "file-not-text"),
        ('["a"]', "file-not-a-row"),
        ("[" * 100_000, "file-too-deep"),
        (b"\xd0\xcf\x11\xe0", "file-old-excel"),
        (workbook(rows())[:900], "file-damaged"),
    ],
    ids=lambda value: value if str(value).startswith("file-") else "",
)
def test_what_cannot_be_read_names_its_cause(read, content, reason):
    with pytest.raises(RefusedError, match=reason):
        read(content)


def test_the_limits_on_size_hold_before_and_after_unpacking(read, monkeypatch):
    monkeypatch.setattr(reading, "MOST_MB", 1)
    monkeypatch.setattr(workbooks, "MOST_UNPACKED_MB", 1)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("sheet.xml", " " * 2_000_000)
    for content in ("text\n" + "a\n" * 600_000, packed.getvalue()):
        with pytest.raises(RefusedError, match="file-too-big"):
            read(content)


@pytest.mark.parametrize(
    "written",
    [
        "2026-05-13",
        "13/05/2026",
        "5/13/2026",
        "13 May 2026",
        "2026/5/13",
        "46155",
        "1778630400",
        "1778630400000",
        "13/05/2569",
        "13/5/69",
        "๑๓/๐๕/๒๕๖๙",
        "13 พ.ค. 2569",
        "13 พฤษภาคม 69 เวลา 00:00 น.",
        "2569-05-13",
        "2026년 5월 13일",
        "2026. 5. 13. 오전 12:00",
        "2026-05-13T07:00:00+07:00",
    ],
)
def test_dates(read, written):
    assert [c.published_at for c in read(f"text,date\na,{written}").comments] == [1778630400]


@pytest.mark.parametrize(
    "written", ["05/06/2026", "3 days ago", "May 13", "12", "24.03.15", "05/03/67"]
)
def test_a_date_in_doubt_is_not_guessed(read, written):
    [row] = read(f"text,date\na,{written}").comments
    assert (row.published_at, row.date_unread) == (None, True)


def test_the_options_that_the_messages_name_work(read):
    found = read("번호,뭐라고\n1,얼려도 되나요".encode("cp949"), encoding="cp949", text="뭐라고")
    assert [comment.text for comment in found.comments] == ["얼려도 되나요"]


def test_rows_and_sheets_that_are_left_out_are_counted(read):
    found = read(workbook([*rows(), [9, None]], [["Notes"], ["to self"]]))
    assert (
        len(found.comments),
        found.findings.counts["empty"],
        len(found.sheets_without_text),
    ) == (
        4,
        1,
        1,
    )


@pytest.mark.parametrize("wrap", [list, lambda rows: {"comments": rows, "id": "c", "title": "T"}])
def test_json_too_long_to_hold_is_read_in_pieces(read, monkeypatch, wrap):
    monkeypatch.setattr(json_values, "_AT_ONCE", 150)
    many = [{"id": n, "text": f"{TEXTS[n % 4]} {n}", "likes": float("nan")} for n in range(2500)]
    content = json.dumps(wrap(many), indent=1)
    assert [c.text for c in read(content).comments] == [row["text"] for row in many]
    with pytest.raises(RefusedError, match="file-bad-json") as refused:
        read(content.replace('"id": 2000,', '"id": 2000'))
    assert refused.value.details["line"] == content[: content.index('"id": 2000,')].count("\n") + 2


@pytest.mark.parametrize("name", ["many.csv", "many.json", "many.jsonl"])
def test_memory_does_not_grow_with_the_rows(tmp_path, monkeypatch, name):
    monkeypatch.setattr(json_values, "_AT_ONCE", 10_000)

    def peak(count):
        texts = [f"Can I freeze it {n}? {'a' * 400}" for n in range(count)]
        lines = [json.dumps({"text": text}) for text in texts]
        forms = {"csv": "\n".join(["text", *texts]), "json": f"[{','.join(lines)}]"}
        (tmp_path / name).write_text(forms.get(name[5:], "\n".join(lines)))
        tracemalloc.start()
        try:
            assert len(reading.read_file(tmp_path / name).comments) == count
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(16_000) < 1.5 * peak(5000)


@pytest.mark.parametrize(
    ("module", "limit", "reason"),
    [
        (tables, "MOST_ROWS", "rows"),
        (tables, "MOST_COLUMNS", "columns"),
        (reading, "MOST_ANSWERS", "answers"),
    ],
)
def test_past_a_limit_it_refuses(read, monkeypatch, module, limit, reason):
    monkeypatch.setattr(module, limit, 1)
    with pytest.raises(RefusedError, match=f"file-too-many-{reason}"):
        read("text,answer\nOil?,Yes\nLard?,No")


def api_comment(comment_id, text, author, **more):
    return {
        "id": comment_id,
        "snippet": {
            "textDisplay": text,
            "authorChannelId": {"value": author},
            "publishedAt": "2026-05-01T10:00:00Z",
            **more,
        },
    }


@pytest.mark.parametrize(
    "content",
    [
        {
            "id": "pancakes001",
            "title": "Pancakes",
            "extractor": "youtube",
            "comments": [
                {"id": TOP, "parent": "root", "text": "Oil & butter?"},
                {"id": f"{TOP}.1", "parent": TOP, "text": "Both.", "author_is_uploader": True},
            ],
        },
        {
            "items": [
                {
                    "id": TOP,
                    "snippet": {
                        "videoId": "pancakes001",
                        "channelId": "UCme",
                        "topLevelComment": api_comment(TOP, "Oil &amp; <b>butter</b>?", "UCviewer"),
                    },
                    "replies": {
                        "comments": [api_comment(f"{TOP}.1", "Both.", "UCme", parentId=TOP)]
                    },
                }
            ]
        },
    ],
    ids=["yt-dlp", "commentThreads"],
)
def test_exports_keep_their_threads_and_the_owners_replies(read, content):
    assert [
        (c.clip, c.text, c.parent, c.by_owner) for c in read(content, "export.json").comments
    ] == [
        ("pancakes001", "Oil & butter?", None, False),
        ("pancakes001", "Both.", TOP, True),
    ]


def test_comment_downloader_replies_find_their_thread(read):
    lines = [
        {"cid": TOP, "text": "Oil?", "replies": "1"},
        {"cid": f"{TOP}.1", "text": "Yes", "reply": True},
    ]
    found = read(
        "\n".join(map(json.dumps, lines)), "pancakes.jsonl", default_clip="pancakes"
    ).comments
    assert [(c.clip, c.parent) for c in found] == [("pancakes", None), ("pancakes", TOP)]


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(
            {"data": [{"id": "17", "text": "회 &amp; 식중독"}], "meta": {"result_count": 1}}
        ),
        'window.YTD.tweets.part0 = [{"tweet": {"id_str": "17", "full_text": "회 &amp; 식중독",'
        ' "created_at": "Fri May 01 10:00:00 +0000 2026"}}]',
    ],
)
def test_posts_from_x(read, content):
    assert [(c.id, c.text, c.is_post) for c in read(content, "tweets.js").comments] == [
        ("17", "회 & 식중독", True)
    ]


@settings(derandomize=True, database=None)
@given(st.text(alphabet="=+-@' \tab1"))
def test_no_cell_starts_a_formula(text):
    assert not tables.as_plain_cell(text).lstrip(" ").startswith(("=", "+", "-", "@", "\t"))
