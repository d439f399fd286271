from contextlib import closing

import pytest
from huggingface_hub import constants

from nlp.pretrained.downloading import download
from tests.fakes.server import Answer, Server

CONTENT = bytes(range(256)) * 40


def test_an_interrupted_download_carries_on_and_is_then_kept(tmp_path, monkeypatch):
    asked_from = []

    def respond(request):
        if request.method == "HEAD":
            raise Answer(200, b"", {"Content-Length": len(CONTENT)})
        start = int(request.headers.get("Range", "bytes=0-").removeprefix("bytes=").rstrip("-"))
        asked_from.append(start)
        raise Answer(206, CONTENT[start:]) if start else Answer(200, CONTENT[:4000])

    with closing(Server(respond)) as hub:
        address = hub.url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", address)
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr("huggingface_hub.utils._cache_assets.HF_ASSETS_CACHE", tmp_path)
        with pytest.raises(OSError, match="size"):
            download("a/model", "1" * 40, "weights")
        for _ in range(2):
            assert download("a/model", "1" * 40, "weights").read_bytes() == CONTENT
    assert asked_from == [0, 4000]
