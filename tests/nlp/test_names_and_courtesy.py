import pytest

from nlp.courtesy import is_courtesy
from nlp.names import copies_name


@pytest.mark.parametrize(
    ("author", "owner"),
    [
        ("@My_Kitchen", "My Kitchen"),
        ("@MyKitchen_official", "My Kitchen"),
        ("@MyKitchen_official", "@MyKitchen"),
        ("@MyKitchen-x7k", "@MyKitchen"),
        ("@MyKitchen2024", "@MyKitchen"),
        ("@MyK1tchen", "@MyKitchen"),
        ("@MyKitchenn", "@MyKitchen"),
        ("M\u0443 Kit\u0441h\u0435n", "My Kitchen"),
        ("\U0001d40c\U0001d432 Kitchen ✔", "My Kitchen"),
        ("Text me on Telegram 👉 MyKitchen", "My Kitchen"),
        ("@ครัวแม่นิด.ตัวจริง", "ครัวแม่นิด"),
        ("@집밥연구소_공식", "집밥연구소"),
    ],
)
def test_a_copied_name(author, owner):
    assert copies_name(author, owner)


@pytest.mark.parametrize(
    ("author", "owner"),
    [
        ("@MyKitchenFan", "@MyKitchen"),
        ("@AmysKitchen", "@MyKitchen"),
        ("@kim1987", "Kim"),
        ("@Kimberly", "Kim"),
        ("@ครัวแม่น้อย", "ครัวแม่นิด"),
        ("@집밥좋아", "집밥연구소"),
        ("🙂", "🍳"),
    ],
)
def test_a_name_of_ones_own(author, owner):
    assert not copies_name(author, owner)


@pytest.mark.parametrize(
    "text",
    [
        *("thanks!", "Thank you sooo much 🙏", "ok, got it", "👍", "Hello"),
        *("ขอบคุณมากๆ ค่ะ", "ขอบคุณค่าาา", "감사합니다 ㅎㅎ", "네 알겠습니다~"),
    ],
)
def test_a_courtesy(text):
    assert is_courtesy(text)


@pytest.mark.parametrize(
    "text",
    [
        *("thanks, but which oven", "is it ok", "ok?", "oven", "180", "ありがとう、何度"),
        *("ขอบคุณค่ะ ใช้เตาอะไร", "감사합니다 몇 도예요"),
    ],
)
def test_more_than_a_courtesy(text):
    assert not is_courtesy(text)
