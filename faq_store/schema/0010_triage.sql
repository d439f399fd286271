-- What people say of a comment's flags. Like votes on its label, it outlives the comment's text.

CREATE TABLE flag_votes (
    comment_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    by_owner INTEGER NOT NULL,
    flag TEXT NOT NULL, -- or 'none'
    at REAL NOT NULL,
    PRIMARY KEY (comment_id, person_id)
);
CREATE INDEX flag_votes_by_person ON flag_votes (person_id);

CREATE TABLE settled_flags (comment_id INTEGER PRIMARY KEY, flag TEXT NOT NULL);

-- Comments that matter without being questions. The triggers keep them in step with the flags.

CREATE TABLE themes (id INTEGER PRIMARY KEY AUTOINCREMENT, kind TEXT NOT NULL);

CREATE TABLE concerns (
    comment_id INTEGER NOT NULL,
    kind TEXT NOT NULL, -- mistake, request, spam, impostor
    collection_id INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    flagged INTEGER NOT NULL DEFAULT 1, -- its comment is here, and has the flag now
    state TEXT NOT NULL DEFAULT 'open', -- open, noted, done
    theme_id INTEGER, -- shared by those that say the same
    leads INTEGER NOT NULL DEFAULT 0, -- it is its theme's title
    is_news INTEGER NOT NULL DEFAULT 0, -- no digest has had it yet
    PRIMARY KEY (comment_id, kind)
);
CREATE INDEX concerns_open ON concerns (kind, theme_id) WHERE flagged AND state = 'open';
CREATE INDEX concerns_by_theme ON concerns (kind, theme_id, collection_id) WHERE flagged;
CREATE INDEX concerns_by_clip ON concerns (collection_id);
CREATE INDEX concerns_new ON concerns (kind) WHERE is_news;

CREATE TRIGGER comment_flagged AFTER UPDATE OF flags ON comments
WHEN old.flags != new.flags AND NOT new.by_owner
    AND (SELECT kind FROM collections WHERE id = new.collection_id) != 'stream' BEGIN
    UPDATE concerns SET flagged = instr(new.flags, kind) > 0
    WHERE comment_id = new.id AND kind != 'impostor';
    INSERT INTO concerns (comment_id, kind, collection_id, is_news)
    SELECT new.id, column1, new.collection_id,
        old.pending AND NOT new.is_history AND NOT new.imported
    FROM (VALUES ('mistake'), ('request'), ('spam')) WHERE instr(new.flags, column1)
        AND column1 NOT IN (SELECT kind FROM concerns WHERE comment_id = new.id);
END;

CREATE TRIGGER concern_edited AFTER UPDATE OF text ON comments WHEN old.text != new.text BEGIN
    UPDATE concerns SET state = 'open', theme_id = NULL, leads = 0 WHERE comment_id = new.id;
END;

CREATE TRIGGER concern_left AFTER DELETE ON comments WHEN old.flags != '' BEGIN
    UPDATE concerns SET flagged = 0 WHERE comment_id = old.id AND kind != 'impostor';
END;

-- Answers that helpers have written. They are nothing more until an owner takes one.

CREATE TABLE proposals (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    person_id INTEGER NOT NULL,
    text TEXT NOT NULL,
    is_news INTEGER NOT NULL DEFAULT 1,
    UNIQUE (group_id, person_id)
);

-- Forgetting a clip erases what people said of its comments, also of those that are away.

CREATE TRIGGER flags_forgotten BEFORE DELETE ON collections BEGIN
    DELETE FROM flag_votes WHERE comment_id IN (SELECT id FROM comments WHERE collection_id = old.id
        UNION ALL SELECT comment_id FROM departures WHERE collection_id = old.id);
    DELETE FROM settled_flags WHERE comment_id NOT IN (SELECT comment_id FROM flag_votes);
END;
