-- Some platforms list no account's comments, only each clip's count.

ALTER TABLE collections ADD COLUMN posted_at REAL;
ALTER TABLE collections ADD COLUMN address TEXT NOT NULL DEFAULT ''; -- where its key does not give it
ALTER TABLE collections ADD COLUMN stated_count INTEGER;
ALTER TABLE collections ADD COLUMN counted_at REAL; -- when that last changed
CREATE INDEX comments_by_source_id ON comments (source_id) WHERE source != 'file';
CREATE INDEX departures_by_source_id ON departures (source_id);

-- The same clip in several places.

ALTER TABLE collections ADD COLUMN link INTEGER; -- equal for all of them
ALTER TABLE collections ADD COLUMN linked_at REAL;
CREATE INDEX collections_by_link ON collections (link) WHERE link IS NOT NULL;

CREATE TABLE link_proposals (
    one INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE, -- the smaller id
    other INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    refused INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (one, other)
);
CREATE INDEX link_proposals_by_other ON link_proposals (other);

-- Hashes of the viewers and comments that were erased on request, so that they are not read again.
CREATE TABLE erased (mark TEXT PRIMARY KEY);
