-- Actions: whatever a viewer can see change. A row names its comment by the platform's own id
-- too, so that it outlives the comment's row.

CREATE TABLE actions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL, -- reply, edit, retract, message, copy
    state TEXT NOT NULL, -- waiting, sending, unknown, done, dropped
    reason TEXT, -- why it was dropped
    platform TEXT NOT NULL, -- its comment's source
    clip TEXT NOT NULL,
    thread TEXT NOT NULL,
    target TEXT NOT NULL,
    comment_id INTEGER,
    comment_revision INTEGER NOT NULL,
    asked_at REAL NOT NULL,
    text TEXT NOT NULL,
    mention TEXT NOT NULL,
    wording_ids TEXT NOT NULL,
    question_ids TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    automatic INTEGER NOT NULL,
    queued_at REAL NOT NULL,
    due_at REAL,
    sent_at REAL,
    remote_id TEXT,
    hidden INTEGER NOT NULL DEFAULT 0,
    retracted INTEGER NOT NULL DEFAULT 0,
    stands INTEGER AS (kind IN ('reply', 'message', 'copy') AND state != 'dropped' AND NOT retracted)
);
INSERT INTO sqlite_sequence SELECT 'actions', seq FROM sqlite_sequence WHERE name = 'replies';
INSERT INTO actions
SELECT id, 'reply', CASE state WHEN 'queued' THEN 'waiting' WHEN 'sending' THEN state
        WHEN 'unknown' THEN state ELSE 'done' END,
    NULL, 'youtube', clip, thread, target, comment_id, comment_revision, asked_at, text, mention,
    wording_ids, question_ids, person_id, automatic, queued_at, iif(new_text IS NULL, due_at, NULL),
    sent_at, youtube_id, state = 'hidden', state = 'retracted'
FROM replies;
INSERT INTO actions
SELECT NULL, iif(new_text = '', 'retract', 'edit'), 'waiting', NULL, 'youtube', clip, thread, target,
    comment_id, comment_revision, asked_at, new_text, mention, iif(new_text = '', '[]', wording_ids),
    '[]', person_id, 0, queued_at, coalesce(due_at, 0), NULL, youtube_id, 0, 0
FROM replies WHERE new_text IS NOT NULL;
DROP TABLE replies;
CREATE UNIQUE INDEX one_reply_a_comment ON actions (platform, target) WHERE kind = 'reply' AND stands;
CREATE INDEX actions_by_target ON actions (target);
CREATE INDEX actions_by_comment ON actions (comment_id);
CREATE INDEX actions_due ON actions (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX actions_by_sending ON actions (sent_at);
CREATE INDEX actions_open ON actions (state, kind) WHERE state IN ('waiting', 'sending', 'unknown');

-- All that is kept of a reply on a forgotten clip: a hash of its comment's id.
CREATE TABLE replied (mark TEXT PRIMARY KEY);

CREATE TRIGGER action_added AFTER INSERT ON actions WHEN new.stands BEGIN
    UPDATE wordings SET uses = uses + 1 WHERE id IN (SELECT value FROM json_each(new.wording_ids));
END;
CREATE TRIGGER action_changed AFTER UPDATE OF state, retracted, wording_ids ON actions
WHEN old.stands != new.stands OR old.wording_ids != new.wording_ids BEGIN
    UPDATE wordings SET uses = max(0, uses - old.stands) WHERE id IN (SELECT value FROM json_each(old.wording_ids));
    UPDATE wordings SET uses = uses + new.stands WHERE id IN (SELECT value FROM json_each(new.wording_ids));
END;

-- What people decided outlives a comment's text. One that returns gets its old id back.

CREATE TABLE departures (
    comment_id INTEGER PRIMARY KEY,
    collection_id INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    source_id TEXT NOT NULL,
    thread TEXT NOT NULL,
    mark TEXT NOT NULL, -- a hash of what it said
    revision INTEGER NOT NULL,
    label TEXT NOT NULL,
    labelled_by TEXT NOT NULL,
    reply_reviewed INTEGER NOT NULL,
    missed_at REAL, -- null: it expired, and is not looked for
    UNIQUE (collection_id, source_id)
);
CREATE INDEX departures_missed ON departures (missed_at) WHERE missed_at IS NOT NULL;

-- Where a question stood when its comment left, or was labelled as asking nothing.
CREATE TABLE placements (
    comment_id INTEGER NOT NULL,
    position INTEGER NOT NULL,
    group_id INTEGER REFERENCES groups ON DELETE SET NULL,
    confirmed INTEGER NOT NULL,
    dismissed INTEGER NOT NULL,
    passed_over INTEGER NOT NULL,
    reopened INTEGER NOT NULL,
    PRIMARY KEY (comment_id, position)
);
CREATE INDEX placements_by_group ON placements (group_id);

CREATE TABLE new_votes (
    comment_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL, -- 0: the command line
    by_owner INTEGER NOT NULL,
    label TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (comment_id, person_id)
);
INSERT INTO new_votes SELECT * FROM votes ORDER BY rowid;
DROP TABLE votes;
ALTER TABLE new_votes RENAME TO votes;
CREATE INDEX votes_by_person ON votes (person_id);

-- One tap on several replies left judgements a few milliseconds apart. Nobody looked at those pairs.
CREATE TEMP TABLE in_bulk AS
SELECT id, comment_id, group_id FROM (
    SELECT *, at - lag(at) OVER taps AS since, lead(at) OVER taps - at AS until,
        lag(comment_id) OVER taps AS before, lead(comment_id) OVER taps AS after
    FROM judgements WHERE by_owner AND same WINDOW taps AS (PARTITION BY person_id ORDER BY at)
) WHERE since < 0.25 AND before != comment_id OR until < 0.25 AND after != comment_id;
UPDATE questions SET confirmed = 0, matched = 0 WHERE confirmed AND (comment_id, group_id) IN (
    SELECT comment_id, coalesce(merged_into, groups.id) FROM in_bulk JOIN groups ON groups.id = group_id
);

CREATE TABLE new_judgements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    comment_id INTEGER NOT NULL,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    person_id INTEGER NOT NULL,
    by_owner INTEGER NOT NULL,
    same INTEGER NOT NULL,
    question TEXT NOT NULL, -- empty while the comment is away
    compared_with TEXT NOT NULL,
    at REAL NOT NULL,
    accepted_edition INTEGER, -- the answer's edition, if this was Use on that one comment
    UNIQUE (comment_id, group_id, person_id)
);
INSERT INTO sqlite_sequence SELECT 'new_judgements', seq FROM sqlite_sequence WHERE name = 'judgements';
INSERT INTO new_judgements SELECT *, NULL FROM judgements;
DROP TABLE in_bulk;
DROP TABLE judgements;
ALTER TABLE new_judgements RENAME TO judgements;
CREATE INDEX judgements_by_group ON judgements (group_id);

ALTER TABLE questions ADD COLUMN dismissed INTEGER NOT NULL DEFAULT 0; -- it needs no reply
ALTER TABLE questions ADD COLUMN passed_over INTEGER NOT NULL DEFAULT 0; -- the owner unticked it
UPDATE questions SET dismissed = 1 WHERE NOT waiting AND comment_id IN (
    SELECT id FROM comments WHERE owner_reply IS NULL
    EXCEPT SELECT comment_id FROM actions WHERE stands
);

-- Flags. What was stored before is held back until it has been read again.

ALTER TABLE comments ADD COLUMN flags TEXT NOT NULL DEFAULT ''; -- separated by spaces
ALTER TABLE comments ADD COLUMN sensitive INTEGER NOT NULL DEFAULT 1;
CREATE INDEX comments_flagged ON comments (collection_id, flags, id) WHERE flags != '';
DROP INDEX comments_in_doubt;
CREATE INDEX comments_in_doubt ON comments (confidence) WHERE labelled_by = 'model' AND confidence < 1;
REPLACE INTO preferences SELECT 'resort_below', id + 1 FROM comments ORDER BY id DESC LIMIT 1;

-- Publishing is by clip. With no row, the owner has not been asked yet.

CREATE TABLE publications (
    collection_id INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    shown INTEGER NOT NULL,
    title TEXT NOT NULL, -- as the owner ticked it
    PRIMARY KEY (collection_id, group_id)
);
CREATE INDEX publications_by_group ON publications (group_id);
INSERT INTO publications
SELECT collections.id, groups.id, public, groups.title FROM collections
JOIN groups ON answered AND (collection_id = collections.id OR everywhere AND kind != 'stream')
WHERE public_token IS NOT NULL;
ALTER TABLE groups DROP COLUMN public;

CREATE TRIGGER answer_withdrawn AFTER UPDATE OF answered, everywhere ON groups
WHEN new.answered < old.answered OR new.everywhere < old.everywhere BEGIN
    UPDATE publications SET shown = 0
    WHERE group_id = new.id AND (NOT new.answered OR collection_id != new.collection_id);
END;

-- Any change to an answer's wordings makes a new edition of it. Consent to reply automatically,
-- and every match, was for the old one.

ALTER TABLE groups ADD COLUMN edition INTEGER NOT NULL DEFAULT 0;
DROP TRIGGER wording_added;
DROP TRIGGER wording_changed;
CREATE TRIGGER wording_added AFTER INSERT ON wordings WHEN new.retired_at IS NULL BEGIN
    UPDATE groups SET answered = 1, fixed = 1, edition = random() & 0x7fffffff, auto_reply_by = NULL
    WHERE id = new.group_id;
    UPDATE questions SET matched = 0, match_id = NULL, match_chance = 0 WHERE match_id = new.group_id;
END;
CREATE TRIGGER wording_changed AFTER UPDATE OF group_id, retired_at ON wordings
WHEN old.retired_at IS NULL OR new.retired_at IS NULL BEGIN
    UPDATE groups SET edition = random() & 0x7fffffff, auto_reply_by = NULL,
        answered = EXISTS (SELECT 1 FROM wordings WHERE group_id = groups.id AND retired_at IS NULL)
    WHERE id IN (old.group_id, new.group_id);
    UPDATE questions SET matched = 0, match_id = NULL, match_chance = 0
    WHERE match_id IN (old.group_id, new.group_id);
END;
UPDATE groups SET auto_reply_by = NULL WHERE ignored;

-- Undo keeps each row that a tap changed. The earlier records cannot be read that way.

DELETE FROM changes;
ALTER TABLE changes RENAME COLUMN before TO journal;
ALTER TABLE changes ADD COLUMN about TEXT NOT NULL DEFAULT '';
ALTER TABLE changes ADD COLUMN subjects TEXT NOT NULL DEFAULT '[]';
ALTER TABLE changes ADD COLUMN after_action INTEGER NOT NULL DEFAULT 0;
ALTER TABLE changes ADD COLUMN last_action INTEGER NOT NULL DEFAULT 0;

-- Buttons carry labels' ids too.

CREATE TABLE new_labels (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    key TEXT NOT NULL UNIQUE,
    name TEXT, -- null: the catalogue's, in each language
    retired INTEGER NOT NULL DEFAULT 0
);
INSERT INTO new_labels SELECT * FROM labels;
DROP TABLE labels;
ALTER TABLE new_labels RENAME TO labels;

-- Cards no longer hold what a viewer typed, and a publishing preview holds more than it did.
DELETE FROM cards WHERE subject LIKE 'asked:%' OR on_reply LIKE '["take_entry_answer"%';
DELETE FROM prompts WHERE call LIKE '["take_entry_answer"%';
DELETE FROM drafts WHERE content LIKE '%"publish_ticked"%';

-- A bot may be given a new home while its chat still has the old buttons, so drafts count from the time.
INSERT INTO drafts SELECT max(coalesce(max(seq), 0) + 1, 1000 * strftime('%s')), 'null', 0
FROM sqlite_sequence WHERE name = 'drafts';
DELETE FROM drafts WHERE at = 0;
