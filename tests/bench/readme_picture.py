"""Draws docs/demo.png from what the bot says in `clipfaq demo`. It needs Chromium.

python -m tests.bench.readme_picture
"""

import html
from pathlib import Path
from unittest.mock import patch

from click.testing import CliRunner

from bot.cli.main import main
from bot.demo.telegram import Telegram
from tests.fakes.browser import chromium

PICTURE = Path(__file__).parents[2] / "docs" / "demo.png"
STYLE = """
body { margin: 0; font: 14px/1.35 "DejaVu Sans", Loma, NanumGothic, sans-serif }
main { display: inline-grid; grid-template-columns: 364px 720px; gap: 12px; padding: 12px }
section { padding: 12px; border-radius: 14px; background: #dbe7d3 }
section:nth-child(2) { grid-row: span 2; columns: 2 }
h2 { column-span: all; margin: 0 0 10px; font-size: 15px; color: #27402a }
.bubble { margin-top: 8px; padding: 8px 10px; border-radius: 12px; background: #fff;
    white-space: pre-wrap; break-inside: avoid }
.mine { margin-left: 48px; background: #effdde }
blockquote { margin: 3px 0; padding: 2px 8px; border-left: 3px solid #3b8fd4; background: #eef5fb }
.row { break-inside: avoid; display: flex; gap: 3px; margin-top: 3px }
.row span { flex: 1; min-width: 0; padding: 6px 4px; border-radius: 7px; background: #5f7f62;
    color: #fff; font-size: 12px; text-align: center; white-space: nowrap; overflow: hidden;
    text-overflow: ellipsis }
"""


def record_the_demo():
    """Each message as it was when shown: who from, its text, and how it is drawn."""
    said = []

    class Recording(Telegram):
        def send(self, user, chat_id, text, *rest, **extra):
            said.append(("owner", text, f'<div class="bubble mine">{html.escape(text)}</div>'))
            return super().send(user, chat_id, text, *rest, **extra)

        def _show(self, shown, parameters):
            result = super()._show(shown, parameters)
            if shown.buttons:
                said.append(("bot", shown.text, drawn(shown)))
            return result

    with patch("bot.demo.session.Telegram", Recording):
        CliRunner().invoke(main, ["demo"], catch_exceptions=False)
    return said


def drawn(shown):
    rows = (
        "".join(f"<span>{html.escape(button['text'])}</span>" for button in row)
        for row in shown.rows
    )
    text = shown.html.replace("</blockquote>\n", "</blockquote>")
    return f'<div class="bubble">{text}</div>' + "".join(
        f'<div class="row">{r}</div>' for r in rows
    )


def panels(said):
    answer = next(n for n, (who, text, _) in enumerate(said) if who == "owner" and text[0] != "/")
    suggestion = [message for message in said if "Suggested reply" in message[1]][-1]
    return {
        "1. Answer a question once": said[answer - 1 : answer + 1],
        "2. Choose who gets it": [said[answer + 1]],
        "3. Each repeat is one tap": [suggestion],
    }


if __name__ == "__main__":
    sections = "".join(
        f"<section><h2>{title}</h2>{''.join(look for *_, look in messages)}</section>"
        for title, messages in panels(record_the_demo()).items()
    )
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 900}, device_scale_factor=1.5)
        page.set_content(f"<style>{STYLE}</style><main>{sections}</main>")
        page.locator("main").screenshot(path=PICTURE)
    print(PICTURE)
