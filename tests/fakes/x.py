"""X's recent search."""

import time
from datetime import UTC, datetime

from tests.fakes.server import Answer, Server

TOKEN = "FakeXBearerTokenForTests"


class FakeX:
    def __init__(self):
        self.posts, self.queries = [], []
        self.billed = 0
        self.limited_until = 0
        self._server = Server(self._respond)
        self.url, self.close = self._server.url, self._server.close

    def post(self, text):
        post_id = (int(time.time() * 1000) - 1_288_834_974_657 << 22) + len(self.posts)
        self.posts.insert(
            0, {"id": str(post_id), "text": text, "created_at": datetime.now(UTC).isoformat()}
        )

    def _respond(self, request):
        query = request.query
        self.queries.append(query)
        if request.method != "GET" or request.headers.get("Authorization") != f"Bearer {TOKEN}":
            raise Answer(401, {"title": "Unauthorized"})
        if time.time() < self.limited_until:
            raise Answer(
                429, {"title": "Too Many Requests"}, {"x-rate-limit-reset": int(self.limited_until)}
            )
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
        self.billed += len(page)
        meta = {"result_count": len(page)} | ({"newest_id": page[0]["id"]} if page else {})
        meta |= {"next_token": page[-1]["id"]} if len(found) > size else {}
        return {"meta": meta, **({"data": page} if page else {})}
