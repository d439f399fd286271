from faq_store import comments
from faq_store.people import Person, Role
from jobs.learning.review import relabel
from tests.helpers import BUTTER, OWNER, add_comments


def test_the_last_owners_label_stands_after_the_clock_went_back(install, later):
    [comment] = add_comments(install, BUTTER[0])
    relabel(install.db, OWNER, [comment.id], "other")
    later(days=-400)
    relabel(install.db, Person(2, "Second", Role.OWNER), [comment.id], "tools")
    assert comments.get(install.db, comment.id).label == "tools"
