import pytest

from nlp.grounding import unsupported

SOURCE = "1½ cups, 0.5 tsp, 1,000 g at 180°C for 25 minutes. Pan: https://www.example.com/pan"


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("Use 1 1/2 cups, ½ tsp and 1000g.", []),
        ("อบ ๑๘๐ องศา 25นาที", []),
        ("See example.com/pan.", []),
        ("Bake at 18 degrees for 250 minutes.", ["18", "250"]),
        ("180도에서 30분", ["30"]),
        (
            "See https://example.com/pans, or example.org!",
            ["https://example.com/pans", "example.org"],
        ),
        ("ดูที่example.orgนะคะ", ["example.org"]),
        ("Write to me@example.com or @someone.", ["me@example.com", "@someone"]),
        ("1/0 on 1.2.3", ["1/0", "1.2.3"]),
    ],
)
def test_numbers_and_links_are_held_against_the_sources(text, marked):
    assert [text[start:end] for start, end in unsupported(text, [SOURCE])] == marked
