import pytest

from jobs.platforms.youtube.links import targets_in

CLIP = ("video", "pancakes001")


def by_name(name):
    return [("forHandle", name), ("forUsername", name)]


@pytest.mark.parametrize(
    ("text", "targets"),
    [
        ("https://studio.youtube.com/video/pancakes001/edit", [CLIP]),
        ("studio.youtube.com/video/pancakes001/comments/inbox?filter=%5B%5D", [CLIP]),
        ("https://studio.youtube.com/channel/UCabc/videos/upload", [("id", "UCabc")]),
        ("https://studio.youtube.com/playlist/PLabc/edit", [("playlist", "PLabc")]),
        ("ดูคลิปนี้https://youtu.be/pancakes001หน่อยค่ะ", [CLIP]),
        ("คลิปyoutube.com/watch?v=pancakes001นะคะ", [CLIP]),
        ("https://youtu.be/pancakes001?si=abc를 봐 주세요", [CLIP]),
        ("เพลย์ลิสต์youtube.com/playlist?list=PLabcค่ะ", [("playlist", "PLabc")]),
        ("“https://youtube.com/shorts/pancakes001”!", [CLIP]),
        ("youtube.com/@ครัวบ้านๆ", [("forHandle", "@ครัวบ้านๆ")]),
        ("youtube.com/@Mineค่ะ", [("forHandle", "@Mineค่ะ"), ("forHandle", "@Mine")]),
        ("https://www.youtube.com/MyKitchen/videos", by_name("MyKitchen")),
        ("youtube.com/c/집밥", by_name("집밥")),
        ("https://www.youtube.com/", []),
        ("https://www.youtube.com/feed/subscriptions", []),
        ("https://www.youtube.com/results?search_query=cake", []),
        ("https://www.youtube.com/watch?v=short", []),
        ("https://youtu.be/pancakes0012", []),
        ("https://studio.youtube.com/analytics", []),
        ("https://notyoutube.com/watch?v=pancakes001", []),
    ],
)
def test_what_a_link_points_at(text, targets):
    assert targets_in(text) == targets
