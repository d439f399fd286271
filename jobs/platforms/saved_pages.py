"""For the file readers: comments in pages that were saved from a platform's API."""

from jobs.platforms.x.api import parse_post
from jobs.platforms.youtube.resources import parse_thread

__all__ = ["parse_post", "parse_thread"]
