"""X's recent search, and its lookup of posts by id."""

import time
from datetime import UTC, datetime

from tests.fakes.server import Answer, Server

TOKEN = "FakeXBearerTokenForTests"
_SHORT = 280


class FakeX:
    def __init__(self):
        self.posts, self.queries = [], []
        self.billed = 0
        self.limited_until = 0
        self.capped = False
        self._server = Server(self._respond)
        self.url, self.close = self._server.url, self._server.close

    def post(self, text):
        post_id = str((int(time.time() * 1000) - 1_288_834_974_657 << 22) + len(self.posts))
        made = {
            "id": post_id,
            "text": text,
            "created_at": datetime.now(UTC).isoformat(),
            "edit_history_tweet_ids": [post_id],
        }
        self.posts.insert(0, made)
        return made

    def edit(self, post, text):
        """An edit is a new post. The old id goes on giving the old text."""
        edited = self.post(text)
        post["edit_history_tweet_ids"].append(edited["id"])
        edited["edit_history_tweet_ids"] = post["edit_history_tweet_ids"]

    def _respond(self, request):
        query = request.query
        self.queries.append(query)
        if request.method != "GET" or request.headers.get("Authorization") != f"Bearer {TOKEN}":
            raise Answer(401, {"title": "Unauthorized"})
        if self.capped:
            problem = "https://api.twitter.com/2/problems/usage-capped"
            body = {"title": "UsageCapExceeded", "period": "Monthly", "type": problem}
            raise Answer(429, body, {"x-rate-limit-reset": int(time.time() + 900)})
        if time.time() < self.limited_until:
            raise Answer(
                429, {"title": "Too Many Requests"}, {"x-rate-limit-reset": int(self.limited_until)}
            )
        if request.path == "/2/tweets" and len(ids := query["ids"].split(",")) <= 100:
            return self._data([post for post in self.posts if post["id"] in ids], query)
        size = int(query["max_results"])
        if (
            request.path != "/2/tweets/search/recent"
            or not 10 <= size <= 100
            or len(query["query"]) > 512
        ):
            raise Answer(400, {"title": "Invalid Request"})
        since, until = int(query.get("since_id", 0)), int(query.get("next_token", 2**63))
        found = [post for post in self.posts if since < int(post["id"]) < until]
        page = found[:size]
        meta = {"result_count": len(page)} | ({"newest_id": page[0]["id"]} if page else {})
        meta |= {"next_token": page[-1]["id"]} if len(found) > size else {}
        return {"meta": meta, **self._data(page, query)}

    def _data(self, posts, query):
        self.billed += len(posts)
        return {"data": [self._post_json(post, query) for post in posts]} if posts else {}

    def _post_json(self, post, query):
        if len(post["text"]) <= _SHORT:
            return post
        asked = "note_tweet" in query.get("tweet.fields", "").split(",")
        note = {"note_tweet": {"text": post["text"]}} if asked else {}
        return post | {"text": post["text"][: _SHORT - 1] + "…"} | note
