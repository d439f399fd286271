"""The Graph API for a Facebook Page and for Instagram Login, with their documented refusals."""

import itertools
import json
import re
import threading
import time
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from urllib.parse import parse_qsl

from tests.fakes.server import Answer, Server

DAY = 86_400
PAGE, PAGE_NAME, REEL = "9001", "My Kitchen Page", "7001"
PAGE_TOKEN = "EAAFakePageTokenForTestsOnly0123456789"
USER_TOKEN = "EAAFakeUserTokenForTestsOnly0123456789"
SCOPES = (
    "pages_show_list pages_read_engagement pages_read_user_content pages_manage_engagement "
    "business_management"
)
ACCOUNT, USERNAME, MEDIA = "17841400001", "my.kitchen", "1790001"
INSTAGRAM_TOKEN = "IGAAFakeInstagramTokenForTestsOnly0123"


def error(code, subcode=None, headers=None):
    body = {"message": "…", "type": "OAuthException", "code": code, "fbtrace_id": "A1"}
    body |= {"error_subcode": subcode} if subcode else {}
    return Answer(500 if code in (1, 2) else 400, {"error": body}, headers)


def written(at):
    return f"{datetime.fromtimestamp(at, UTC):%Y-%m-%dT%H:%M:%S}+0000"


@dataclass
class Post:
    id: str
    caption: str
    kind: str
    title: str
    at: float
    comments: list = field(default_factory=list, repr=False)
    withheld: int = 0
    """Private comments, which are counted and never listed."""
    private: bool = False
    names_its_post: bool = True


@dataclass(eq=False)
class Comment:
    id: str
    post: Post
    text: str
    author: str | None
    at: float
    parent: "Comment | None"
    by_owner: bool
    hidden: bool = False
    can_reply: bool = True
    replies: list = field(default_factory=list, repr=False)


class FakeGraph:
    """What both have in common. A subclass gives `_get`, `_post` and `_comment_id`."""

    longest = most_a_page = 0

    def __init__(self):
        self.posts, self.comments, self.tokens = {}, {}, {}
        self.calls, self.used = Counter(), 0
        self.limited_until = self.calls_while_limited = 0
        self.in_development = self.empty_pages = self.hides_replies = False
        self.names_authors = self.names_owner = self.may_read = self.may_write = True
        self.before = self.after = lambda request: None
        """Faults: each may raise, before or after the request takes effect."""
        self._numbers = itertools.count(1)
        self._lock = threading.RLock()
        self._server = Server(self._respond)
        self.url, self.close = self._server.url, self._server.close

    def publish(self, caption, *, kind="reel", title="", days_ago=0, key=None):
        key = key or str(8_000_000 + next(self._numbers))
        self.posts[key] = Post(key, caption, kind, title, time.time() - days_ago * DAY)
        return self.posts[key]

    def comment(self, text, post=None, *, to=None, author=None, by_owner=False, days_ago=0):
        post, number = (
            to.post if to else post or next(iter(self.posts.values())),
            next(self._numbers),
        )
        at, comment_id = time.time() - days_ago * DAY, self._comment_id(post, number)
        made = Comment(comment_id, post, text, author or f"viewer{number}", at, to, by_owner)
        with self._lock:
            self.comments[made.id] = made
            post.comments.append(made)
            if to:
                to.replies.append(made)
        return made

    def delete(self, comment):
        with self._lock:
            for reply in list(comment.replies):
                self.delete(reply)
            del self.comments[comment.id]
            comment.post.comments.remove(comment)
            if comment.parent:
                comment.parent.replies.remove(comment)

    def owner_replies(self, comment):
        return [reply.text for reply in (comment.parent or comment).replies if reply.by_owner]

    def _respond(self, request):
        self.before(request)
        query = request.query | dict(parse_qsl(request.body.decode()))
        with self._lock:
            self.calls[request.method, request.path.rpartition("/")[2]] += 1
            token = query.pop("access_token", "")
            if self.tokens.get(token, 0) < time.time():
                raise error(190, 463 if token in self.tokens else None)
            if time.time() < self.limited_until:
                self.calls_while_limited += 1
                raise error(self.limit_code, headers=self._usage())
            result = self._route(request, query, token)
        self.after(request)
        raise Answer(200, result, self._usage())

    def _route(self, request, query, token):
        if not (path := re.fullmatch(r"/v27\.0/(\w+)(?:/(\w+))?", request.path)):
            raise error(100)
        node, edge = path.groups()
        if request.method == "GET":
            return self._get(node, edge, query, token)
        if not self.may_write or token == USER_TOKEN:
            raise error(200)
        comment = self._comment(node, token)
        if request.method == "DELETE" and not edge:
            self.delete(comment)  # anyone's: the clip is the owner's
            return {"success": True}
        if "message" in query and not 0 < len(query["message"]) <= self.longest:
            raise error(100)
        return self._post(comment, edge, query) or {"success": True}

    def _usage(self):
        minutes = max(0, -int((time.time() - self.limited_until) // 60))
        meter = {"type": "pages", "call_count": self.used, "total_cputime": 1, "total_time": 1}
        meter["estimated_time_to_regain_access"] = minutes
        return {"X-Business-Use-Case-Usage": json.dumps({"9": [meter]})}

    def _reply(self, to, text):
        if not to.can_reply:
            raise error(100)
        reply = self.comment(text, to=to.parent or to, by_owner=True)
        reply.hidden = self.hides_replies
        return {"id": reply.id}

    def _shows_comments(self, token):
        if not self.may_read:
            raise error(10)
        return not self.in_development and token != USER_TOKEN

    def _comment(self, node, token):
        found = self.comments.get(node)
        if not (found and self._shows_comments(token)) or found.post.private:
            raise error(100, 33)
        return found

    def _names(self, comment):
        return self.names_owner if comment.by_owner else self.names_authors

    def _listed(self, kinds):
        found = [post for post in self.posts.values() if post.kind in kinds and not post.private]
        return sorted(found, key=lambda post: post.at)[::-1]

    def _page(self, items, query, render, allowed=()):
        """A cursor names an item, and is refused once that has gone."""
        size, after = int(query.get("limit", 25)), query.get("after", "")
        if query.keys() - {"fields", "limit", "after", *allowed} or size > 100:
            raise error(100)
        if self.empty_pages and items and not after.endswith("!"):
            return {"data": [], "paging": {"cursors": {"after": f"{after}!"}, "next": self.url}}
        cursors = ["", *(f"cursor-{item.id}" for item in items)]
        if after.rstrip("!") not in cursors:
            raise error(100)
        start = cursors.index(after.rstrip("!"))
        end = min(len(items), start + min(size, self.most_a_page))
        paging = {"cursors": {"before": "MQ", "after": cursors[end] or "MQ"}}
        paging |= {"next": f"{self.url}/next"} if end < len(items) else {}
        data = [render(item, query.get("fields", "id")) for item in items[start:end]]
        return {"data": data, "paging": paging}


def picked(fields, values):
    """A field that the node lacks is an error; an empty one is left out."""
    names = [re.match(r"\w+", name)[0] for name in re.sub(r"\{.*?\}", "", fields).split(",")]
    if set(names) - values.keys():
        raise error(100)
    return {name: values[name] for name in names if values[name] not in (None, "")}


def newest_first(comments):
    return sorted(comments, key=lambda comment: int(comment.at))[::-1]


class FakeFacebook(FakeGraph):
    longest, most_a_page, limit_code = 8000, 100, 80001

    def __init__(self):
        super().__init__()
        self.tokens = {PAGE_TOKEN: float("inf"), USER_TOKEN: time.time() + 60 * DAY}
        self.scopes, self.lists_videos = SCOPES.split(), True
        tasks = ["MODERATE", "CREATE_CONTENT", "ANALYZE"]
        self.pages = [{"id": PAGE, "name": PAGE_NAME, "access_token": PAGE_TOKEN, "tasks": tasks}]
        self.publish("Fluffy pancakes", key=REEL)

    def _comment_id(self, post, number):
        return f"{post.id}_{500_000 + number}"

    def _get(self, node, edge, query, token):
        if node in ("me", "debug_token"):
            return self._about_token(node, edge, query, token)
        if node == PAGE and edge == "published_posts":
            return self._page(self._listed({"post", "video"}), query, self._post_json)
        if node == PAGE and edge in ("videos", "video_reels") and self.lists_videos:
            kinds = {"reel"} if edge == "video_reels" else {"video"}
            return self._page(self._listed(kinds), query, self._video_json)
        is_post = node.startswith(f"{PAGE}_")
        post = self.posts.get(node.removeprefix(f"{PAGE}_5") if is_post else node)
        if post and not post.private and (is_post or post.kind != "post"):
            if edge == "comments":
                return self._comments(post.comments, query, token)
            return (self._post_json if is_post else self._video_json)(post, query["fields"])
        if node == PAGE or edge not in (None, "comments"):
            raise error(100)
        comment = self._comment(node, token)
        if edge:
            below = [*comment.replies, *(c for reply in comment.replies for c in reply.replies)]
            return self._comments(below, query, token, comment)
        return self._comment_json(comment, query["fields"])

    def _about_token(self, node, edge, query, token):
        if node == "debug_token":
            ends = self.tokens[query["input_token"]]
            kind = "USER" if query["input_token"] == USER_TOKEN else "PAGE"
            expires_at = 0 if ends == float("inf") else int(ends)
            return {"data": {"type": kind, "scopes": self.scopes, "expires_at": expires_at}}
        if edge == "accounts" and token == USER_TOKEN:
            return {"data": [picked(query["fields"], page) for page in self.pages]}
        if edge:
            raise error(100)
        page = {"id": PAGE, "name": PAGE_NAME, "username": "MyKitchenPage"}
        return picked(
            query["fields"], {"id": "42", "name": "Owner"} if token == USER_TOKEN else page
        )

    def _comments(self, found, query, token, parent=None):
        if query.get("filter") != "stream":
            found = [comment for comment in found if comment.parent is parent]
        if query.get("order") == "reverse_chronological":
            found = newest_first(found)
        found = found if self._shows_comments(token) else []
        return self._page(found, query, self._comment_json, ("filter", "order", "summary"))

    def _post(self, comment, edge, form):
        if edge == "comments" and form.keys() == {"message"}:
            return self._reply(comment, form["message"])
        if not edge and form.keys() == {"message"} and comment.by_owner:
            comment.text = form["message"]
        elif not edge and form.get("is_hidden") in ("true", "false"):
            comment.hidden = form["is_hidden"] == "true"
        else:
            raise error(100)
        return None

    def _shared(self, post):
        count = {"data": [], "summary": {"total_count": len(post.comments) + post.withheld}}
        return {"created_time": written(post.at), "comments": count}

    def _post_json(self, post, fields):
        address = f"https://www.facebook.com/{PAGE}/posts/5{post.id}"
        values = {"id": f"{PAGE}_5{post.id}", "message": post.caption, "permalink_url": address}
        return picked(fields, values | self._shared(post))

    def _video_json(self, post, fields):
        values = {
            "id": post.id,
            "title": post.title,
            "description": post.caption,
            "permalink_url": f"/{'reel' if post.kind == 'reel' else f'{PAGE}/videos'}/{post.id}/",
            "post_id": f"5{post.id}" if post.names_its_post else None,
        }
        return picked(fields, values | self._shared(post))

    def _comment_json(self, comment, fields):
        author = {"id": f"id-{comment.author}", "name": comment.author}
        author = {"id": PAGE, "name": PAGE_NAME} if comment.by_owner else author
        values = {
            "id": comment.id,
            "message": comment.text,
            "created_time": written(comment.at),
            "from": author if self._names(comment) else None,
            "parent": comment.parent and {"id": comment.parent.id},
            "can_comment": comment.can_reply,
            "is_hidden": comment.hidden,
        }
        return picked(fields, values)


class FakeInstagram(FakeGraph):
    longest, most_a_page, limit_code = 2200, 50, 80002

    def __init__(self):
        super().__init__()
        self.tokens = {INSTAGRAM_TOKEN: time.time() + 60 * DAY}
        self.is_tester = self.gives_captions = True
        self.publish("Fluffy pancakes", key=MEDIA)

    def _comment_id(self, post, number):
        return str(18_000_000 + number)

    def _route(self, request, query, token):
        if not self.is_tester:
            raise error(100)
        if request.path != "/refresh_access_token":
            return super()._route(request, query, token)
        if (
            query != {"grant_type": "ig_refresh_token"}
            or self.tokens[token] > time.time() + 59 * DAY
        ):
            raise error(100)
        new = f"{INSTAGRAM_TOKEN}x{next(self._numbers)}"
        self.tokens[new] = time.time() + 60 * DAY
        return {"access_token": new, "token_type": "bearer", "expires_in": 60 * DAY}

    def _get(self, node, edge, query, token):
        post = self.posts.get(node)
        if node == "me" and edge == "media":
            return self._page(self._listed({"reel", "post"}), query, self._media_json)
        if node == "me" and not edge:
            return picked(query["fields"], {"id": "77", "user_id": ACCOUNT, "username": USERNAME})
        if post and not post.private and edge == "comments":
            tops = [c for c in post.comments if not c.parent and self._shows_comments(token)]
            return self._page(newest_first(tops), query, self._comment_json)
        if post and not post.private and not edge:
            return self._media_json(post, query["fields"])
        comment = self._comment(node, token)
        if edge == "replies":
            return self._page(comment.replies, query, self._comment_json)
        if edge:
            raise error(100)
        return self._comment_json(comment, query["fields"])

    def _post(self, comment, edge, form):
        if edge == "replies" and form.keys() == {"message"} and not comment.hidden:
            return self._reply(comment, form["message"])
        if edge or form.keys() != {"hide"} or form["hide"] not in ("true", "false"):
            raise error(100)
        comment.hidden = form["hide"] == "true" and not comment.by_owner
        return None

    def _media_json(self, post, fields):
        values = {
            "id": post.id,
            "caption": post.caption if self.gives_captions else None,
            "permalink": f"https://www.instagram.com/reel/C{post.id}x/",
            "timestamp": written(post.at),
            "comments_count": len(post.comments) + post.withheld,
        }
        return picked(fields, values)

    def _comment_json(self, comment, fields):
        name = USERNAME if comment.by_owner else comment.author
        inner = re.search(r"replies\{(.*?)\}", fields)
        values = {
            "id": comment.id,
            "text": comment.text,
            "timestamp": written(comment.at),
            # The owner's id here is the app's own for them, not the account's.
            "from": {"id": f"id-{name}", "username": name} if self._names(comment) else None,
            "username": None,
            "hidden": comment.hidden,
            "parent_id": comment.parent and comment.parent.id,
            "replies": self._page(comment.replies, {"fields": inner[1]}, self._comment_json)
            if inner and comment.replies
            else None,
        }
        return picked(fields, values)
