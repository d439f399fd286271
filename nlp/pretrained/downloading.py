"""Fetches one of a model's files. The hub's own client starts over after an interruption."""

from pathlib import Path

from filelock import FileLock
from huggingface_hub import (
    cached_assets_path,
    get_hf_file_metadata,
    hf_hub_url,
    try_to_load_from_cache,
)
from huggingface_hub.file_download import http_get


def download(model: str, revision: str, name: str) -> Path:
    """Shows its progress and size, and carries on from where an earlier run stopped."""
    if isinstance(cached := try_to_load_from_cache(model, name, revision=revision), str):
        return Path(cached)
    target = cached_assets_path("clipfaq", model, revision) / name
    with FileLock(f"{target}.lock"):
        if not target.exists():
            address, part = hf_hub_url(model, name, revision=revision), Path(f"{target}.part")
            size = get_hf_file_metadata(address).size
            with part.open("ab") as file:
                http_get(
                    address,
                    file,
                    resume_size=file.tell(),
                    expected_size=size,
                    displayed_filename=f"{model.rpartition('/')[2][:18]} {name}",
                )
            part.replace(target)
    return target
