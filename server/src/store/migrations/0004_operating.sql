-- A player whose very first request stored something, and who has not been back since.
CREATE TABLE newcomers (player TEXT PRIMARY KEY, came_at BIGINT NOT NULL);
CREATE INDEX newcomers_by_age ON newcomers (came_at);

-- Its one row is changed to learn whether the database takes writes.
CREATE TABLE probes (made BIGINT NOT NULL);
INSERT INTO probes VALUES (0);
