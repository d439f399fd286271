-- One version now covers every shipped model, and the way that text is prepared for them.

ALTER TABLE model_versions RENAME COLUMN encoder TO built_on;
UPDATE preferences SET key = 'models_version' WHERE key = 'encoder';

-- No match so far has passed the verifier.
UPDATE questions SET matched = 0, match_id = NULL, match_chance = 0 WHERE match_id IS NOT NULL;
