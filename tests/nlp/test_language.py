import pytest

from nlp.language import ANY_LANGUAGE, language_of


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("ใช้ air fryer ได้ไหม", "th"),
        ("KitchenAid 써도 돼요?", "ko"),
        ("¿Puedo usar margarina en lugar de mantequilla?", "es"),
        ("Kann ich Margarine statt Butter verwenden?", "de"),
        ("Có thể dùng dầu không?", "vi"),
        ("はちみつでも大丈夫です。", "ja"),
        ("Можно заменить сахар мёдом?", "ru"),
        *(
            (text, "en")
            for text in (
                "ok",
                "gluten free?",
                "Use 90 ml.",
                "A small fan oven.",
                "CAN I FREEZE IT PLS",
            )
        ),
        *((text, ANY_LANGUAGE) for text in ("180°", "180 °C", "👍", "https://example.com/a", "")),
    ],
)
def test_language(text, language):
    assert language_of(text) == language
