import pytest

from jobs.curation.same_clip import Post, same_clips

DAY, START = 86_400, 1_800_000_000


def post(number, platform, title, day=0, caption=""):
    return Post(number, platform, title, caption, None if day is None else START + day * DAY)


def are_same(title, caption, days=0):
    return same_clips([post(1, "a", title), post(2, "b", caption, days, caption)]) == [(1, 2)]


@pytest.mark.parametrize(
    ("title", "caption"),
    [
        ("Fluffy Japanese pancakes", "fluffy japanese pancakes 🥞 #breakfast #easyrecipe"),
        ("No-knead focaccia | My Kitchen", "You asked, so here is my no-knead focaccia!"),
        ("วิธีทำแกงเขียวหวานไก่ สูตรโบราณ", "แกงเขียวหวานไก่ สูตรโบราณ หอมมากค่ะ #อาหารไทย"),
        ("돼지고기 김치찌개 황금레시피", "돼지고기 김치찌개, 이렇게 끓여 보세요 #집밥"),
        ("Sourdough, part 2: shaping", "Sourdough pt. 2 - shaping"),
    ],
)
def test_a_title_in_a_caption_of_the_same_day_is_the_same_clip(title, caption):
    assert are_same(title, caption)


@pytest.mark.parametrize(
    ("title", "caption"),
    [
        ("Fluffy Japanese pancakes", "Crispy Korean fried chicken"),
        ("Sourdough from scratch, part 1", "Sourdough from scratch, part 2"),
        ("ทำขนมปังโฮมเมด ตอนที่ 1", "ทำขนมปังโฮมเมด ตอนที่ ๒"),
        ("집에서 김치 담그기 1편", "집에서 김치 담그기 2편"),
        ("แกงเขียวหวานไก่", "ต้มยำกุ้งน้ำข้น"),
        ("Pancakes #easyrecipe #homecooking", "Ramen #easyrecipe #homecooking"),
        ("2027-01-04", "2027-01-04"),
        ("", ""),
    ],
)
def test_these_are_not(title, caption):
    assert not are_same(title, caption)


@pytest.mark.parametrize("days", [200, None])
def test_far_apart_or_undated_the_words_must_all_but_agree(days):
    assert not are_same("No-knead focaccia | My Kitchen", "Here is my no-knead focaccia!", days)
    assert are_same("No-knead focaccia", "No-knead focaccia 🍞", days)


def test_words_that_every_post_carries_prove_nothing():
    def posts(platform, first, dishes):
        return [
            post(first + n, platform, f"{dish} | Easy home cooking with Auntie Noi")
            for n, dish in enumerate(dishes)
        ]

    here = posts("a", 1, ["Green curry", "Mango sticky rice", "Fish cakes", "Tom kha gai"])
    there = posts("b", 11, ["Papaya salad", "Boat noodles", "Green curry", "Pork satay"])
    assert same_clips(here + there) == [(1, 13)]


def test_of_two_equally_likely_neither_is_proposed_and_a_nearer_date_settles_it():
    clip = post(1, "a", "Banana bread")
    twice = [post(2, "b", "Banana bread", 1), post(3, "b", "Banana bread", 2)]
    assert same_clips([clip, *twice]) == []
    assert same_clips([clip, twice[0], post(3, "b", "Banana bread", 90)]) == [(1, 2)]


def test_a_clip_is_paired_on_each_other_platform_and_never_on_its_own():
    posts = [post(n, platform, "Banana bread") for n, platform in enumerate("abc", 1)]
    assert same_clips(posts) == [(1, 2), (1, 3), (2, 3)]
    assert same_clips([posts[0], post(9, "a", "Banana bread")]) == []
