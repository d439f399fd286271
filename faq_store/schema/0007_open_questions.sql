-- A comment that has its reply is read again as answered. But if it asked two things and the
-- reply was to one, the other goes on waiting.

ALTER TABLE placements ADD COLUMN left_open INTEGER NOT NULL DEFAULT 0;

CREATE TRIGGER question_returned AFTER INSERT ON questions WHEN NOT new.waiting BEGIN
    UPDATE questions SET waiting = 1 WHERE id = new.id
    AND (SELECT left_open FROM placements WHERE comment_id = new.comment_id AND position = new.position)
    AND (SELECT owner_reply FROM comments WHERE id = new.comment_id) IS NULL;
END;
