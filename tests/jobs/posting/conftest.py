import pytest

from faq_store import groups
from jobs.curation.answering import save_answer
from jobs.posting.lists import line_up, page_of
from jobs.posting.outbox import accept
from jobs.posting.poster import post_due
from tests.helpers import OIL, OWNER, sign_in, watch


@pytest.fixture
def approve(install):
    """Answers the most asked group, and accepts the reply to each of its comments."""

    def run(*wordings):
        sign_in(install)
        watch(install)
        [group] = groups.inbox(install.db, 1)
        for text in wordings or [OIL]:
            save_answer(install.db, OWNER, group.id, text, alongside=True)
        return accept(
            install,
            OWNER,
            page_of(install, group, line_up(install, group, reach=False)),
        )

    return run


@pytest.fixture
def drain(install, later):
    def run(rounds=4, seconds=21):
        for _ in range(rounds):
            later(seconds)
            post_due(install)

    return run
