"""The owner's own language model, through the chat API that Ollama, llama.cpp and others share."""

import json
import re
import time
from urllib.parse import urlsplit

import httpx
from filelock import Timeout

from jobs.errors import RefusedError
from jobs.install import Install
from jobs.settings import Settings

PATIENCE_SECONDS = 90
_CONNECT_SECONDS = 10
_MOST_BYTES = 1_000_000
_THOUGHTS = re.compile(r"\A.*</think>", re.DOTALL)
_REFUSALS = {401: "model-key", 403: "model-key", 404: "model-unknown", 429: "model-limit"}


def is_set_up(settings: Settings) -> bool:
    return all(settings.several(["LLM_URL", "LLM_MODEL"]))


def complete(install: Install, instruction: str, data: str) -> str:
    """One request at a time, so that a slow server holds only one of the bot's threads."""
    if not is_set_up(install.settings):
        raise RefusedError("model-not-set-up")
    try:
        with install.lock("language-model").acquire(timeout=0):
            body = _post(install.settings, instruction, data)
    except Timeout:
        raise RefusedError("model-busy") from None
    except httpx.ReadTimeout:
        raise RefusedError("model-slow", seconds=PATIENCE_SECONDS) from None
    except (httpx.HTTPError, httpx.InvalidURL, ValueError):
        raise RefusedError("model-unreachable") from None
    return _text_of(body)


def _post(settings: Settings, instruction: str, data: str) -> bytes:
    """Only the model and the messages are sent: servers disagree about every other parameter."""
    url, model, key = settings.several(["LLM_URL", "LLM_MODEL", "LLM_KEY"])
    messages = [{"role": "system", "content": instruction}, {"role": "user", "content": data}]
    deadline, body = time.monotonic() + PATIENCE_SECONDS, b""
    with httpx.stream(
        "POST",
        _address(url),
        json={"model": model, "messages": messages},
        headers={"Authorization": f"Bearer {key}"} if key else {},
        timeout=httpx.Timeout(PATIENCE_SECONDS, connect=_CONNECT_SECONDS),
    ) as response:
        if not response.is_success:
            status = response.status_code
            raise RefusedError(_REFUSALS.get(status, "model-failed"), status=str(status))
        for piece in response.iter_bytes():
            body += piece
            if time.monotonic() > deadline:
                raise RefusedError("model-slow", seconds=PATIENCE_SECONDS)
            if len(body) > _MOST_BYTES:
                raise RefusedError("model-garbled")
    return body


def _address(url: str) -> str:
    base = url.rstrip("/").removesuffix("/chat/completions")
    return f"{base}{'' if urlsplit(base).path else '/v1'}/chat/completions"


def _text_of(body: bytes) -> str:
    try:
        choice = json.loads(body)["choices"][0]
        text = _THOUGHTS.sub("", choice["message"]["content"]).strip()
    except (ValueError, LookupError, TypeError):
        raise RefusedError("model-garbled") from None
    if not text or choice.get("finish_reason") == "length":
        raise RefusedError("model-garbled")
    return text.encode(errors="replace").decode()
