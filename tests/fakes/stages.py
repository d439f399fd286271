"""Each platform's fake behind the same few moves, for tests that must hold on all of them."""

from jobs.ingest import watching
from jobs.ingest.pulling import pull
from jobs.platforms.meta import access
from jobs.platforms.registry import platform_named
from tests.fakes import meta, x, youtube
from tests.helpers import sign_in

WITH_CLIPS = ("youtube", "facebook", "instagram")
EVERY = (*WITH_CLIPS, "x")


def on_disk(install):
    return b"".join(path.read_bytes() for path in install.home.glob("clipfaq.db*"))


class Stage:
    name = link = secret = ""

    def __init__(self, install, fake):
        self.install, self.fake = install, fake

    @property
    def platform(self):
        return platform_named(self.install, self.name)

    def watch(self):
        self.connect()
        feed = watching.watch(self.install, self.link)
        pull(self.install, now=True)
        return feed

    def ask(self, text, to=None):
        return self.fake.comment(text, to=to)

    def is_write(self, request):
        return request.method != "GET"


class YouTubeStage(Stage):
    name, secret, clip = "youtube", youtube.KEY, youtube.CLIP
    link, clip_link = youtube.HANDLE, f"https://youtu.be/{youtube.CLIP}"

    def connect(self):
        sign_in(self.install)

    def answer_by_hand(self, to, text):
        return self.fake.comment(text, to=to, author=youtube.HANDLE)

    def describe(self, text):
        self.fake.videos[self.clip].description = text

    def end_sign_in(self):
        self.fake.sign_in_expired = True

    def server_error(self):
        return youtube.error(503, "backendError")

    def limit_error(self):
        return youtube.error(403, "quotaExceeded")


class MetaStage(Stage):
    def answer_by_hand(self, to, text):
        return self.fake.comment(text, to=to, by_owner=True)

    def describe(self, text):
        self.fake.posts[self.clip].caption = text

    def end_sign_in(self):
        self.fake.tokens[self.secret] = 0

    def server_error(self):
        return meta.error(2)

    def limit_error(self):
        return meta.error(self.fake.limit_code)


class FacebookStage(MetaStage):
    name, secret, clip = "facebook", meta.PAGE_TOKEN, meta.REEL
    link, clip_link = "facebook.com/MyKitchenPage", f"https://www.facebook.com/reel/{meta.REEL}"

    def connect(self):
        [page] = access.pages_granted(self.install, meta.PAGE_TOKEN)
        access.connect_page(self.install, page.channel_id)


class InstagramStage(MetaStage):
    name, secret, clip = "instagram", meta.INSTAGRAM_TOKEN, meta.MEDIA
    link = f"instagram.com/{meta.USERNAME}"
    clip_link = f"https://www.instagram.com/p/C{meta.MEDIA}x/?igsh=abc"

    def connect(self):
        access.connect_instagram(self.install, meta.INSTAGRAM_TOKEN)


class XStage(Stage):
    name, secret = "x", x.TOKEN

    def connect(self):
        self.install.settings.save(X_TOKEN=x.TOKEN)

    def watch(self):
        self.connect()
        feed = watching.watch_keyword(self.install, "pancakes")
        pull(self.install, now=True)
        return feed

    def ask(self, text, to=None):
        self.fake.post(text)


STAGES = {kind.name: kind for kind in (YouTubeStage, FacebookStage, InstagramStage, XStage)}
