import pytest

from faq_store import groups
from jobs.curation.answering import save_answer
from jobs.posting.offers import offers_to_waiting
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
            offers_to_waiting(install, group, -1),
        )

    return run


@pytest.fixture
def drain(install, later):
    def run(rounds=4, seconds=21):
        for _ in range(rounds):
            later(seconds)
            post_due(install)

    return run
