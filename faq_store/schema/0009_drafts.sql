-- What the description said before it changed, until the owner has been told what that affects.
CREATE TABLE earlier_descriptions (
    collection_id INTEGER PRIMARY KEY REFERENCES collections ON DELETE CASCADE,
    text TEXT NOT NULL
);
CREATE TRIGGER description_changed AFTER UPDATE OF description ON collections
WHEN old.description NOT IN ('', new.description) BEGIN
    INSERT INTO earlier_descriptions SELECT old.id, old.description
    WHERE old.id NOT IN (SELECT collection_id FROM earlier_descriptions);
END;

-- The rest is worked out in the background, and holds no text.

-- Unanswered groups that ask the same on several clips. A theme is the id of its first group.
CREATE TABLE recurrences (
    group_id INTEGER PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
    theme INTEGER NOT NULL
);
CREATE INDEX recurrences_by_theme ON recurrences (theme);

-- What the owner said on other clips to an unanswered group's question.
CREATE TABLE precedents (
    group_id INTEGER PRIMARY KEY REFERENCES groups ON DELETE CASCADE,
    checked TEXT NOT NULL, -- a digest of what was compared, so that it is not compared again
    found TEXT NOT NULL -- JSON: [[answered group or null, comment or null], ...], the surest first
);

CREATE INDEX comments_replied_to ON comments (id) WHERE owner_reply IS NOT NULL;
