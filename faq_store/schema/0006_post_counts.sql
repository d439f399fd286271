-- What stays of a keyword's posts once their text has gone.

CREATE TABLE post_counts (
    collection_id INTEGER NOT NULL REFERENCES collections ON DELETE CASCADE,
    quarter_hour INTEGER NOT NULL, -- when it began: every time zone's day begins on one
    posts INTEGER NOT NULL,
    PRIMARY KEY (collection_id, quarter_hour)
);
