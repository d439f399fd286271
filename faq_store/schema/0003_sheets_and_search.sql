-- A question from a sheet for all clips holds on all of them, whenever it is answered.
CREATE TRIGGER group_added_for_all_clips AFTER INSERT ON groups
WHEN (SELECT kind FROM collections WHERE id = new.collection_id) = 'channel' BEGIN
    UPDATE groups SET everywhere = 1 WHERE id = new.id;
END;

-- The search terms now ignore apostrophes, and the order in which Thai marks were typed.
INSERT INTO comment_search (comment_search) VALUES ('delete-all');
INSERT INTO comment_search (rowid, terms) SELECT id, search_terms(text) FROM comments;
