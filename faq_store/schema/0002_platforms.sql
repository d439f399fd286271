-- An id is unique within its platform. SQLite cannot change a constraint, so both tables are rebuilt.

CREATE TABLE new_feeds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL, -- clip, playlist, channel, keyword
    key TEXT NOT NULL,
    title TEXT NOT NULL,
    parent_id INTEGER REFERENCES feeds ON DELETE CASCADE,
    horizon INTEGER, -- how far the last poll got, in the platform's own terms
    polled_at REAL NOT NULL DEFAULT 0,
    listed_at REAL NOT NULL DEFAULT 0,
    retry_at REAL NOT NULL DEFAULT 0,
    announced INTEGER NOT NULL DEFAULT 0,
    reported INTEGER NOT NULL DEFAULT 0, -- comments read when progress was last told
    platform TEXT NOT NULL,
    UNIQUE (kind, key, platform)
);
INSERT INTO sqlite_sequence SELECT 'new_feeds', seq FROM sqlite_sequence WHERE name = 'feeds';
INSERT INTO new_feeds SELECT *, iif(kind = 'keyword', 'x', 'youtube') FROM feeds;
UPDATE OR IGNORE problems
SET key = (SELECT 'feed ' || platform || ' ' || key FROM new_feeds WHERE 'feed ' || key = problems.key)
WHERE key IN (SELECT 'feed ' || key FROM feeds);
DROP TABLE feeds;
ALTER TABLE new_feeds RENAME TO feeds;

CREATE TABLE new_collections (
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
    platform TEXT NOT NULL DEFAULT '', -- empty: known only from files
    description TEXT NOT NULL DEFAULT '',
    UNIQUE (kind, key, platform)
);
INSERT INTO sqlite_sequence SELECT 'new_collections', seq FROM sqlite_sequence WHERE name = 'collections';
INSERT INTO new_collections
SELECT *, CASE WHEN kind = 'stream' THEN 'x' WHEN channel_id IS NOT NULL THEN 'youtube' ELSE '' END, ''
FROM collections;
DROP TABLE collections;
ALTER TABLE new_collections RENAME TO collections;

UPDATE preferences SET key = key || ' youtube' WHERE key IN ('reading_held_until', 'threads_checked_at');
