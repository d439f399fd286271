-- Dismissing in bulk. Undo deletes the one row, however many questions it covered.

CREATE TABLE dismissals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    for_now INTEGER NOT NULL -- put aside: an answer written later may still be offered to them
);
ALTER TABLE questions ADD COLUMN dismissal_id INTEGER;
CREATE INDEX questions_by_dismissal ON questions (dismissal_id) WHERE dismissal_id IS NOT NULL;
CREATE INDEX questions_by_age ON questions (collection_id, asked_at);

CREATE TRIGGER dismissal_undone AFTER DELETE ON dismissals BEGIN
    UPDATE questions SET dismissal_id = NULL, dismissed = 0, matched = 0, waiting = waiting OR dismissed
        AND NOT EXISTS (SELECT 1 FROM actions WHERE comment_id = questions.comment_id AND stands
            AND (question_ids = '[]' OR questions.id IN (SELECT value FROM json_each(question_ids))))
        AND (SELECT owner_reply FROM comments WHERE id = questions.comment_id) IS NULL
    WHERE dismissal_id = old.id;
END;

-- Those that were brought back for an answer go back aside with it.
CREATE TRIGGER answer_taken_back AFTER UPDATE OF answered ON groups WHEN new.answered < old.answered BEGIN
    UPDATE questions SET waiting = 0, dismissed = 1
    WHERE group_id = new.id AND +waiting AND +dismissal_id IS NOT NULL;
END;

DROP INDEX groups_inbox;
CREATE INDEX groups_inbox ON groups (waiting, asked, id, answered, snoozed_until, ignored)
    WHERE waiting > 0 AND NOT ignored;

CREATE INDEX comments_sensitive ON comments (id, sensitive) WHERE sensitive;

-- What a person has skipped since they last opened the inbox.
CREATE TABLE skips (
    person_id INTEGER NOT NULL,
    kind TEXT NOT NULL, -- group, comment
    subject_id INTEGER NOT NULL,
    PRIMARY KEY (person_id, kind, subject_id)
);

-- Stock replies

CREATE TABLE stock_replies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    starter TEXT, -- its text is the catalogue's, in each language
    language TEXT,
    text TEXT
);
INSERT INTO stock_replies (starter) VALUES ('description'), ('in-clip'), ('not-tried');

-- Follow-ups to the owner's replies. Those already stored are not news.

CREATE INDEX comments_by_owner ON comments (source, published_at) WHERE by_owner AND parent IS NOT NULL;
REPLACE INTO preferences SELECT 'follow_ups_told_up_to', id FROM comments ORDER BY id DESC LIMIT 1;
