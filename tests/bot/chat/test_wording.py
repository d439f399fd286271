import re
from collections import Counter

import pytest

from bot.chat.catalogue import LOCALES, SCREEN_LANGUAGES, Words, find_label


@pytest.mark.parametrize("language", SCREEN_LANGUAGES)
def test_no_message_hides_another_of_its_name(language):
    names = Counter(
        name
        for path in (LOCALES / language).glob("*.ftl")
        for name in re.findall(r"^([\w-]+) =", path.read_text(encoding="utf-8"), re.MULTILINE)
    )
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("name", [Words("ko").plain("label-how_to"), "방법"])
def test_both_korean_names_of_the_how_to_label_are_understood(install, name):
    assert find_label(install.db, name) == "how_to"
