"""Text in, decisions out. No database, no Telegram."""

import os
from pathlib import Path

# Otherwise importing pythainlp creates a folder in the user's home.
os.environ.setdefault("PYTHAINLP_READ_ONLY", "1")
os.environ.setdefault("PYTHAINLP_OFFLINE", "1")
# Otherwise ONNX Runtime reports to Microsoft, under a lasting device id.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

SHIPPED = Path(__file__).with_name("shipped")


class UnavailableError(Exception):
    """A model or tagger could not be had. The message says why, and what to do."""
