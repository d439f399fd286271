import pytest

from jobs.curation.greeting import greeted, usable_name


@pytest.mark.parametrize(
    ("author", "name"),
    [
        ("@Maria", "Maria"),
        ("Maria Lopez", "Maria Lopez"),
        ("@김민수-k3x", "김민수"),
        ("@น้ำผึ้ง", "น้ำผึ้ง"),
        ("@user-x7k2p9", None),
        ("@baker1987", None),
        ("@cheap.example", None),
        ("Visit my channel for more", None),
        ("Ann\u202e", None),
        (None, None),
    ],
)
def test_only_a_plain_name_is_usable(author, name):
    assert usable_name(author) == name


@pytest.mark.parametrize(
    ("written", "without_a_name"),
    [
        ("Hi {name}, use oil.", "Hi, use oil."),
        ("{name}, use oil.", "Use oil."),
        ("Thanks, {name}! Use oil.", "Thanks! Use oil."),
        ("{name}님, 식용유를 쓰세요.", "식용유를 쓰세요."),
        ("안녕하세요 {name}님! 식용유를 쓰세요.", "안녕하세요! 식용유를 쓰세요."),
        ("คุณ{name}คะ ใช้น้ำมันได้ค่ะ", "ใช้น้ำมันได้ค่ะ"),
        ("ขอบคุณ{name} ใช้น้ำมันได้ค่ะ", "ขอบคุณ ใช้น้ำมันได้ค่ะ"),
        ("{name} https://example.org/a", "https://example.org/a"),
        ("use {2} eggs ", "use {2} eggs "),
    ],
)
def test_without_a_name_the_greeting_still_reads_well(written, without_a_name):
    assert greeted(written, None) == without_a_name
