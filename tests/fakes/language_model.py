"""A chat completions server that says what a test tells it to."""

import json
import threading

from tests.fakes.server import Answer, Server

MODEL, KEY = "small-model", "model-key-0123456789"


class FakeLanguageModel:
    def __init__(self):
        self.replies = []
        """Texts, or answers to raise, in order."""
        self.requests = []
        self.may_answer = threading.Event()
        self.may_answer.set()
        self._server = Server(self._respond)
        self.url = self._server.url

    def close(self):
        self.may_answer.set()
        self._server.close()

    @property
    def heard(self):
        return "\n".join(message["content"] for sent in self.requests for message in sent)

    def _respond(self, request):
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            raise Answer(401, {"error": {"message": "Invalid API key"}})
        body = json.loads(request.body)
        if (request.method, request.path, body["model"]) != ("POST", "/v1/chat/completions", MODEL):
            raise Answer(404, {"error": {"message": "Not found"}})
        self.requests.append(body["messages"])
        self.may_answer.wait(30)
        if isinstance(reply := self.replies.pop(0), Exception):
            raise reply
        message = {"role": "assistant", "content": reply}
        return {"choices": [{"index": 0, "message": message, "finish_reason": "stop"}]}
