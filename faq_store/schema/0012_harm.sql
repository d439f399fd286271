-- A report of harm is a concern too. It has its own alert, so it is no news for a digest.

CREATE TRIGGER harm_flagged AFTER UPDATE OF flags ON comments
WHEN instr(new.flags, 'harm') AND NOT new.by_owner
    AND (SELECT kind FROM collections WHERE id = new.collection_id) != 'stream'
    AND NOT EXISTS (SELECT 1 FROM concerns WHERE comment_id = new.id AND kind = 'harm') BEGIN
    INSERT INTO concerns (comment_id, kind, collection_id) VALUES (new.id, 'harm', new.collection_id);
END;

INSERT INTO concerns (comment_id, kind, collection_id)
SELECT id, 'harm', collection_id FROM comments WHERE instr(flags, 'harm') AND NOT by_owner
    AND collection_id NOT IN (SELECT id FROM collections WHERE kind = 'stream');
