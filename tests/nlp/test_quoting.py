"""The descriptions and questions here are model-written."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlp.quoting import quote_for, read_description

CAKE, SOUP, KROK = "carrot-cake", "split-pea-soup", "khanom-krok"
LARB, JAPCHAE, POUND = "larb-moo", "japchae", "pound-cake"


def quoted(name, question):
    text = (Path(__file__).with_name("descriptions") / f"{name}.txt").read_text(encoding="utf-8")
    return quote_for(read_description(text, name.replace("-", " ")), question)


@pytest.mark.parametrize(
    ("name", "question", "start"),
    [
        (CAKE, "How much baking soda?", "2 tsp baking soda"),
        (CAKE, "how much flour in grams", "2 1/2 cups (315 g)"),
        (CAKE, "How much sugar goes in the frosting?", "4 cups powdered sugar"),
        (CAKE, "How long do you bake it?", "Bake for 35 to 40"),
        (CAKE, "What temperature?", "Preheat the oven"),
        (CAKE, "What size pans are those?", "Preheat the oven"),
        (CAKE, "How many people does this serve?", "Serves 12"),
        (CAKE, "How do I know when it's done?", "Bake for 35 to 40"),
        (CAKE, "When do the raisins go in?", "Whisk the oil"),
        (CAKE, "What kind of flour is it?", "2 1/2 cups (315 g)"),
        (CAKE, "Salted or unsalted butter?", "1/2 cup unsalted butter"),
        (CAKE, "Can I leave out the pecans?", "1 cup pecans"),
        (CAKE, "Can I use coconut oil instead?", "1 cup vegetable oil"),
        (CAKE, "What could I use instead of raisins?", "1/2 cup raisins"),
        (CAKE, "Can I use a hand mixer?", "Beat the frosting"),
        (CAKE, "Can it be frozen?", "The cake keeps"),
        (CAKE, "what's the song??", "Music: Morning Porch"),
        (SOUP, "Do I need to peel the potato?", "1 russet potato"),
        (SOUP, "Best way to reheat it?", "Leftovers keep"),
        (SOUP, "How many calories?", "310 calories"),
        (KROK, "หน้ากะทิใส่น้ำตาลเท่าไหร่คะ", "น้ำตาลทราย 100"),
        (KROK, "พักแป้งนานแค่ไหนครับ", "ปั่นส่วนผสม"),
        (KROK, "ใช้ไฟอะไรคะ", "ตั้งเตาใช้ไฟกลาง"),
        (KROK, "แป้งยี่ห้ออะไรคะ", "แป้งข้าวเจ้า 200"),
        (KROK, "เตาซื้อที่ไหนคะ", "พิกัดเตา"),
        (KROK, "How much salt?", "เกลือ 1/2"),
        (LARB, "ไม่ใส่ตับได้ไหม", "ตับหมู 100"),
        (JAPCHAE, "간장 몇 스푼이에요?", "진간장 6큰술"),
        (JAPCHAE, "몇 인분인가요", "[재료] 4인분"),
        (JAPCHAE, "당면 몇분 삶아요", "당면을 6분"),
        (JAPCHAE, "참기름은 언제 넣어요?", "당면을 6분"),
        (JAPCHAE, "흑설탕 대신 백설탕 넣어도 돼요?", "흑설탕 2큰술"),
        (POUND, "오븐 몇 도예요?", "170도로 예열"),
        (POUND, "보관은 며칠 가능한가요", "밀봉해서"),
    ],
)
def test_the_line_that_answers_is_quoted(name, question, start):
    assert (quoted(name, question) or "").startswith(start)


@pytest.mark.parametrize(
    ("name", "question"),
    [
        (CAKE, "Can I leave out the baking soda?"),
        (CAKE, "Can I use applesauce instead of oil?"),
        (CAKE, "Can I use duck fat instead of vegetable oil?"),
        (CAKE, "How much cinnamon?"),
        (CAKE, "How much brown sugar in grams?"),
        (CAKE, "How long do I bake it in a bundt pan?"),
        (CAKE, "How long do I bake it at 300?"),
        (CAKE, "How much flour if I double it?"),
        (CAKE, "What temperature in celsius?"),
        (CAKE, "Why so much sugar?"),
        (CAKE, "Can I freeze the batter?"),
        (CAKE, "What kind of flavour does that give the cake?"),
        (CAKE, "Can I make it gluten-free?"),
        (SOUP, "How do I thin it without losing the potato taste?"),
        (SOUP, "Can I use a slow cooker?"),
        (KROK, "ถ้าทำสองเท่า ใส่เกลือเท่าไหร่"),
        (KROK, "ใช้เตาทาโกะยากิได้มั้ยคะ"),
        (LARB, "ไม่ใส่น้ำปลาได้ไหม"),
        (JAPCHAE, "당면 500g에 간장 얼마나 넣어요"),
        (JAPCHAE, "시금치 대신 부추 넣어도 돼요?"),
        (POUND, "에어프라이어는 몇 도예요?"),
    ],
)
def test_a_line_that_only_names_the_same_things_is_not(name, question):
    assert quoted(name, question) is None


def test_of_a_long_paragraph_only_the_sentence_is_quoted():
    paragraph = "Stir it all well. " * 20 + "Steam for 12 minutes. Serve it warm."
    assert quote_for(read_description(paragraph), "How long to steam?") == "Steam for 12 minutes."


def test_an_ingredient_that_no_step_names_goes_in_with_the_rest():
    description = read_description("1 tbsp vinegar\n2 eggs\nBeat the eggs.\nAdd all ingredients.")
    assert quote_for(description, "When is the vinegar added?") == "Add all ingredients."


def test_a_pointer_to_a_note_is_no_answer():
    description = read_description("2 cups flour (for gluten-free, see note)")
    assert quote_for(description, "Can it be gluten-free?") is None


PIECES = st.lists(
    st.sampled_from(["how much ", "salt", " 1 tsp ", "\n", ", ", "(", "소금 ", "เกลือ", "or "])
    | st.text(max_size=4)
).map("".join)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(PIECES, PIECES)
def test_a_quote_is_always_the_owners_own_words(text, question):
    quote = quote_for(read_description(text), f"how much salt {question}")
    assert quote is None or quote in " ".join(text.split())
