import logging

from bot.cli.logs import RedactingFormatter
from tests.fakes.telegram import TOKEN
from tests.fakes.youtube import KEY, REFRESH_TOKEN


def test_secrets_are_blanked_even_inside_a_traceback(install):
    install.settings.save(X_TOKEN="shapeless")
    error = ValueError(f"/bot{TOKEN}/getMe ?key={KEY} {REFRESH_TOKEN} Bearer shapeless")
    record = logging.LogRecord("", logging.ERROR, "", 0, "failed", (), (ValueError, error, None))
    assert (
        RedactingFormatter(install.settings)
        .format(record)
        .endswith("/bot[secret]/getMe ?key=[secret] [secret] Bearer [secret]")
    )
