"""CLIPFAQ_* variables, or the same names in the home folder's settings.env."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from dotenv import dotenv_values, set_key, unset_key

from jobs.errors import RefusedError

SECRETS = (
    "OAUTH_NEW_SECRET",
    "LLM_KEY",
    "TELEGRAM_TOKEN",
    "YOUTUBE_KEY",
    "X_TOKEN",
    "FACEBOOK_TOKEN",
    "INSTAGRAM_TOKEN",
    "OAUTH_SECRET",
    "OAUTH_REFRESH_TOKEN",
)
_DEFAULTS = {
    "TELEGRAM_URL": "https://api.telegram.org",
    "YOUTUBE_URL": "https://youtube.googleapis.com",
    "OAUTH_URL": "https://oauth2.googleapis.com",
    "FACEBOOK_URL": "https://graph.facebook.com",
    "INSTAGRAM_URL": "https://graph.instagram.com",
    "X_URL": "https://api.x.com",
    "POLL_SECONDS": "120",
    "YOUTUBE_QUOTA": "10000",
}


@dataclass(frozen=True)
class Settings:
    home: Path
    environment: dict[str, str]

    @property
    def file(self) -> Path:
        return self.home / "settings.env"

    def get(self, name: str) -> str:
        """Empty if unset. Read afresh each time, since the bot and the command line both write."""
        return self.several([name])[0]

    def several(self, names: Sequence[str]) -> list[str]:
        saved = dotenv_values(self.file, interpolate=False, encoding="utf-8-sig")
        given = saved | {name: value for name, value in self.environment.items() if value}
        return [(given.get(f"CLIPFAQ_{name}") or _DEFAULTS.get(name, "")).strip() for name in names]

    def number(self, name: str) -> int:
        value = self.get(name)
        if not (value.isdecimal() and int(value)):
            raise RefusedError("setting-not-number", name=f"CLIPFAQ_{name}", value=value)
        return int(value)

    def server(self, name: str, path: str) -> str:
        """The address may be given with or without the API's own path."""
        return self.get(name).rstrip("/").removesuffix(path) + path

    def save(self, **values: str) -> None:
        for name in values:
            if self.environment.get(f"CLIPFAQ_{name}"):
                raise RefusedError("set-in-environment", name=f"CLIPFAQ_{name}")
        self.file.touch(mode=0o600)
        self.file.chmod(0o600)
        for name, value in values.items():
            if value:
                set_key(self.file, f"CLIPFAQ_{name}", value, encoding="utf-8-sig")
            elif self.get(name):
                unset_key(self.file, f"CLIPFAQ_{name}", encoding="utf-8-sig")
