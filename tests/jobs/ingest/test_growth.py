from functools import partial

from bot.chat.catalogue import find_label
from faq_store import collections, groups
from faq_store.people import COMMAND_LINE
from jobs.files.reading import read_file
from jobs.ingest.importing import ALL_CLIPS, import_files


def test_the_work_for_a_sheet_for_all_clips_grows_in_step_with_its_rows(install, tmp_path):
    """Work is counted in SQLite's instructions, which no busy machine changes."""
    db, work = install.db, {}
    for count in (100, 400):
        sheet = tmp_path / f"{count}.csv"
        rows = (f"How long is step {n}?,Step {n} takes a few minutes more." for n in range(count))
        sheet.write_text("\n".join(["question,answer", *rows]))
        ticks = []
        db.conn.set_progress_handler(partial(ticks.append, None), 100)
        import_files(
            db,
            COMMAND_LINE,
            [(read_file(sheet), ALL_CLIPS)],
            partial(find_label, db),
            dry_run=count == 100,
        )
        work[count] = len(ticks)
    assert len(groups.answered_for(db, collections.channel_wide(db))) == 400
    assert work[400] < 5 * work[100]
