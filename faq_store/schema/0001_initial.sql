-- Times are seconds since 1970, UTC. Ids that buttons carry are AUTOINCREMENT, so an old
-- button can never reach a new row.

CREATE TABLE preferences (key TEXT PRIMARY KEY, value TEXT NOT NULL);

-- People and chats

CREATE TABLE people (
    id INTEGER PRIMARY KEY, -- Telegram's user id
    name TEXT NOT NULL,
    role TEXT NOT NULL, -- owner, helper, viewer, banned
    language TEXT NOT NULL,
    language_chosen INTEGER NOT NULL DEFAULT 0,
    reachable INTEGER NOT NULL DEFAULT 0,
    applied_at REAL -- opened a co-owner invitation, and awaits confirmation
);
CREATE INDEX people_by_role ON people (role);

CREATE TABLE invitations (
    token_hash TEXT PRIMARY KEY,
    kind TEXT NOT NULL, -- pairing, co_owner, helper
    created_by INTEGER REFERENCES people,
    expires_at REAL NOT NULL
);

CREATE TABLE chats (id INTEGER PRIMARY KEY, title TEXT NOT NULL, purpose TEXT NOT NULL);

-- What is watched

CREATE TABLE feeds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL, -- clip, playlist, channel, keyword
    key TEXT NOT NULL,
    title TEXT NOT NULL,
    parent_id INTEGER REFERENCES feeds ON DELETE CASCADE,
    horizon INTEGER, -- the newest comment's time, or the newest post's id, at the last poll
    polled_at REAL NOT NULL DEFAULT 0,
    listed_at REAL NOT NULL DEFAULT 0,
    retry_at REAL NOT NULL DEFAULT 0,
    announced INTEGER NOT NULL DEFAULT 0,
    reported INTEGER NOT NULL DEFAULT 0, -- comments read when progress was last told
    UNIQUE (kind, key)
);

-- Pages still to read between a poll's first page and what was known before it.
CREATE TABLE gaps (
    id INTEGER PRIMARY KEY,
    feed_id INTEGER NOT NULL REFERENCES feeds ON DELETE CASCADE,
    page_token TEXT,
    until INTEGER -- null: to the beginning of history
);

CREATE TABLE collections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL, -- clip, stream, channel
    key TEXT NOT NULL,
    title TEXT NOT NULL,
    channel_id TEXT,
    channel_title TEXT,
    listed INTEGER NOT NULL DEFAULT 1,
    muted INTEGER NOT NULL DEFAULT 0,
    swept_at REAL NOT NULL DEFAULT 0,
    sweep_token TEXT,
    sweep_started_at REAL,
    rematch INTEGER NOT NULL DEFAULT 0,
    public_token TEXT UNIQUE,
    published_digest TEXT,
    comments INTEGER NOT NULL DEFAULT 0,
    UNIQUE (kind, key)
);

-- Comments, their questions, and groups

CREATE TABLE labels (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT, -- null: the catalogue's, in each language
    retired INTEGER NOT NULL DEFAULT 0
);
INSERT INTO labels (key) VALUES ('how_to'), ('ingredients'), ('tools'), ('general'), ('other');

CREATE TABLE comments (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    collection_id INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    source TEXT NOT NULL, -- file, youtube, x, viewer
    source_id TEXT NOT NULL,
    id_is_number INTEGER NOT NULL DEFAULT 0,
    imported INTEGER NOT NULL DEFAULT 0,
    is_history INTEGER NOT NULL DEFAULT 0, -- came with a backfill, whose summary covers it
    parent TEXT, -- source id of the thread's first comment
    author TEXT,
    author_id TEXT,
    by_owner INTEGER NOT NULL DEFAULT 0,
    text TEXT NOT NULL,
    language TEXT NOT NULL,
    revision INTEGER NOT NULL DEFAULT 1,
    published_at REAL NOT NULL,
    fetched_at REAL NOT NULL,
    reply_count INTEGER NOT NULL DEFAULT 0, -- as YouTube last stated it
    owner_reply TEXT,
    reply_reviewed INTEGER NOT NULL DEFAULT 0,
    label TEXT NOT NULL DEFAULT 'other',
    labelled_by TEXT NOT NULL DEFAULT 'model', -- model, crowd, owner
    confidence REAL NOT NULL DEFAULT 1,
    pending INTEGER NOT NULL DEFAULT 1,
    UNIQUE (collection_id, source_id)
);
CREATE INDEX comments_pending ON comments (id) WHERE pending;
CREATE INDEX comments_by_thread ON comments (parent) WHERE parent IS NOT NULL;
CREATE INDEX comments_by_label ON comments (collection_id, label, id);
CREATE INDEX comments_by_age ON comments (source, fetched_at) WHERE NOT imported;
CREATE INDEX comments_in_doubt ON comments (confidence) WHERE labelled_by = 'model' AND confidence < 0.9;
CREATE INDEX comments_taught ON comments (labelled_by) WHERE labelled_by != 'model';
CREATE INDEX comments_with_replies ON comments (collection_id) WHERE owner_reply IS NOT NULL AND NOT reply_reviewed;

CREATE TABLE groups (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    collection_id INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    title TEXT NOT NULL,
    titled_by_person INTEGER NOT NULL DEFAULT 0,
    label TEXT NOT NULL,
    fixed INTEGER NOT NULL DEFAULT 0, -- a person has seen or arranged it: the model never merges it away
    merged_into INTEGER REFERENCES groups ON DELETE CASCADE,
    everywhere INTEGER NOT NULL DEFAULT 0, -- its answer holds on every clip
    ignored INTEGER NOT NULL DEFAULT 0,
    snoozed_until REAL NOT NULL DEFAULT 0,
    auto_reply_by INTEGER REFERENCES people, -- who consented
    public INTEGER NOT NULL DEFAULT 0,
    stale INTEGER NOT NULL DEFAULT 1, -- title and centre await the sorter
    answered INTEGER NOT NULL DEFAULT 0,
    asked INTEGER NOT NULL DEFAULT 0,
    waiting INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX groups_by_collection ON groups (collection_id, label, asked) WHERE merged_into IS NULL;
CREATE INDEX groups_inbox ON groups (asked, id) WHERE waiting > 0 AND NOT ignored;
CREATE INDEX groups_answered ON groups (collection_id) WHERE answered;
CREATE INDEX groups_everywhere ON groups (id) WHERE everywhere;
CREATE INDEX groups_stale ON groups (id) WHERE stale;
CREATE INDEX groups_merged ON groups (merged_into) WHERE merged_into IS NOT NULL;

CREATE TABLE centres (group_id INTEGER PRIMARY KEY REFERENCES groups ON DELETE CASCADE, vector BLOB NOT NULL);

CREATE TABLE questions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    collection_id INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    comment_id INTEGER REFERENCES comments ON DELETE CASCADE, -- null: as the owner saw or wrote it
    position INTEGER NOT NULL DEFAULT 0,
    text TEXT NOT NULL, -- the asking part with the sentences round it, normalised
    focus TEXT NOT NULL, -- the asking part alone
    fingerprint TEXT NOT NULL,
    label TEXT NOT NULL,
    asks REAL NOT NULL DEFAULT 1,
    asked_at REAL NOT NULL,
    group_id INTEGER REFERENCES groups ON DELETE SET NULL,
    confirmed INTEGER NOT NULL DEFAULT 0, -- a person placed it
    waiting INTEGER NOT NULL DEFAULT 1,
    reopened INTEGER NOT NULL DEFAULT 0, -- a reply to it was stopped or taken back
    matched INTEGER NOT NULL DEFAULT 0,
    match_id INTEGER REFERENCES groups ON DELETE SET NULL,
    match_chance REAL NOT NULL DEFAULT 0
);
CREATE INDEX questions_by_comment ON questions (comment_id);
CREATE INDEX questions_by_group ON questions (group_id, confirmed);
CREATE INDEX questions_by_fingerprint ON questions (collection_id, fingerprint);
CREATE INDEX questions_unmatched ON questions (collection_id) WHERE waiting AND NOT matched;
CREATE INDEX questions_waiting ON questions (asked_at) WHERE waiting;
CREATE INDEX questions_by_match ON questions (match_id) WHERE match_id IS NOT NULL;
CREATE INDEX questions_by_chance ON questions (match_chance, group_id, comment_id, match_id, waiting)
    WHERE waiting AND match_id IS NOT NULL;
CREATE INDEX questions_by_day ON questions (asked_at, label, waiting) WHERE comment_id IS NOT NULL;

CREATE TABLE vectors (key BLOB PRIMARY KEY, vector BLOB NOT NULL);

-- Answers. A wording is never changed or deleted: it is retired, and stays as history.

CREATE TABLE wordings (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    language TEXT NOT NULL,
    text TEXT NOT NULL,
    written_by INTEGER REFERENCES people, -- null: the command line
    written_at REAL NOT NULL,
    retired_at REAL,
    uses INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX wordings_by_group ON wordings (group_id);

-- What people decided

CREATE TABLE votes (
    comment_id INTEGER NOT NULL REFERENCES comments ON DELETE CASCADE,
    person_id INTEGER NOT NULL, -- 0: the command line
    by_owner INTEGER NOT NULL,
    label TEXT NOT NULL,
    at REAL NOT NULL,
    PRIMARY KEY (comment_id, person_id)
);
CREATE INDEX votes_by_person ON votes (person_id);

-- Whether a comment asks what a group asks.
CREATE TABLE judgements (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    comment_id INTEGER NOT NULL REFERENCES comments ON DELETE CASCADE,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    person_id INTEGER NOT NULL,
    by_owner INTEGER NOT NULL,
    same INTEGER NOT NULL,
    question TEXT NOT NULL,
    compared_with TEXT NOT NULL,
    at REAL NOT NULL,
    UNIQUE (comment_id, group_id, person_id)
);
CREATE INDEX judgements_by_group ON judgements (group_id);

CREATE TABLE training_rows (text TEXT PRIMARY KEY, label TEXT NOT NULL, at REAL NOT NULL);

CREATE TABLE model_versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    folder TEXT NOT NULL,
    encoder TEXT NOT NULL,
    examples INTEGER NOT NULL,
    trained_at REAL NOT NULL
);

CREATE TABLE changes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    before TEXT NOT NULL,
    at REAL NOT NULL
);

-- Replies. Keyed by YouTube's id, so that one outlives its comment's row.

CREATE TABLE replies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    target TEXT NOT NULL UNIQUE,
    thread TEXT NOT NULL,
    clip TEXT NOT NULL,
    comment_id INTEGER REFERENCES comments ON DELETE SET NULL,
    comment_revision INTEGER NOT NULL,
    asked_at REAL NOT NULL,
    text TEXT NOT NULL,
    new_text TEXT, -- a correction on its way; empty to retract
    mention TEXT NOT NULL,
    wording_ids TEXT NOT NULL,
    question_ids TEXT NOT NULL,
    person_id INTEGER NOT NULL,
    automatic INTEGER NOT NULL,
    state TEXT NOT NULL,
    due_at REAL,
    queued_at REAL NOT NULL,
    sent_at REAL,
    youtube_id TEXT
);
CREATE INDEX replies_due ON replies (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX replies_by_comment ON replies (comment_id);
CREATE INDEX replies_by_sending ON replies (sent_at);

CREATE TABLE spending (service TEXT, day TEXT, units INTEGER NOT NULL, PRIMARY KEY (service, day));

-- Conversation

CREATE TABLE updates (id INTEGER PRIMARY KEY, payload TEXT, received_at REAL NOT NULL);
CREATE INDEX updates_unhandled ON updates (id) WHERE payload IS NOT NULL;

CREATE TABLE cards (
    chat_id INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    person_id INTEGER,
    subject TEXT,
    on_reply TEXT,
    PRIMARY KEY (chat_id, message_id)
);

CREATE TABLE prompts (
    chat_id INTEGER NOT NULL,
    person_id INTEGER NOT NULL,
    call TEXT NOT NULL,
    PRIMARY KEY (chat_id, person_id)
);

-- What a screen showed, so that a later tap acts on exactly that.
CREATE TABLE drafts (id INTEGER PRIMARY KEY AUTOINCREMENT, content TEXT NOT NULL, at REAL NOT NULL);

CREATE TABLE notices (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,
    details TEXT NOT NULL,
    chat_id INTEGER -- null: for the owners, not yet addressed
);

CREATE TABLE problems (key TEXT PRIMARY KEY, since REAL NOT NULL);

CREATE TABLE subscriptions (
    comment_id INTEGER PRIMARY KEY REFERENCES comments ON DELETE CASCADE,
    person_id INTEGER NOT NULL
);

-- Search. `search_terms` is defined in faq_store/search_terms.py.

CREATE VIRTUAL TABLE comment_search USING fts5 (
    terms, content = '', columnsize = 0, prefix = '1', tokenize = "unicode61 categories 'L* N* M*'"
);

-- Counts and search terms follow the rows, whichever operation changes them.

CREATE TRIGGER comment_added AFTER INSERT ON comments BEGIN
    INSERT INTO comment_search (rowid, terms) VALUES (new.id, search_terms(new.text));
    UPDATE collections SET comments = comments + 1 WHERE id = new.collection_id;
END;

CREATE TRIGGER comment_edited AFTER UPDATE OF text ON comments WHEN old.text != new.text BEGIN
    INSERT INTO comment_search (comment_search, rowid, terms) VALUES ('delete', old.id, search_terms(old.text));
    INSERT INTO comment_search (rowid, terms) VALUES (new.id, search_terms(new.text));
END;

CREATE TRIGGER comment_deleted AFTER DELETE ON comments BEGIN
    INSERT INTO comment_search (comment_search, rowid, terms) VALUES ('delete', old.id, search_terms(old.text));
    UPDATE collections SET comments = comments - 1 WHERE id = old.collection_id;
END;

CREATE TRIGGER question_added AFTER INSERT ON questions WHEN new.group_id IS NOT NULL BEGIN
    UPDATE groups SET asked = asked + (new.comment_id IS NOT NULL), waiting = waiting + new.waiting, stale = 1
    WHERE id = new.group_id;
END;

CREATE TRIGGER question_changed AFTER UPDATE OF group_id, waiting, label ON questions BEGIN
    UPDATE groups SET asked = asked - (old.comment_id IS NOT NULL), waiting = waiting - old.waiting, stale = 1
    WHERE id = old.group_id;
    UPDATE groups SET asked = asked + (new.comment_id IS NOT NULL), waiting = waiting + new.waiting, stale = 1
    WHERE id = new.group_id;
END;

CREATE TRIGGER question_deleted AFTER DELETE ON questions BEGIN
    UPDATE groups SET asked = asked - (old.comment_id IS NOT NULL), waiting = waiting - old.waiting, stale = 1
    WHERE id = old.group_id;
END;

CREATE TRIGGER wording_added AFTER INSERT ON wordings WHEN new.retired_at IS NULL BEGIN
    UPDATE groups SET answered = 1, fixed = 1 WHERE id = new.group_id;
END;

CREATE TRIGGER wording_changed AFTER UPDATE OF group_id, retired_at ON wordings BEGIN
    UPDATE groups
    SET answered = EXISTS (SELECT 1 FROM wordings WHERE group_id = groups.id AND retired_at IS NULL)
    WHERE id IN (old.group_id, new.group_id);
END;
