-- The id under which a finish opens to the public once it is a best time. Earlier finishes were made under a
-- promise of privacy, so they have none. It goes with its row, when the result expires or the player is deleted.
ALTER TABLE seats ADD COLUMN solve TEXT;
CREATE UNIQUE INDEX seats_by_solve ON seats (solve) WHERE solve IS NOT NULL;

-- The seat that set a time, its moves, and the board's figure in one of the last two. They outlast the race.
ALTER TABLE entries ADD COLUMN seat BIGINT;
ALTER TABLE entries ADD COLUMN moves BIGINT;
ALTER TABLE entries ADD COLUMN fewest BIGINT;
ALTER TABLE entries ADD COLUMN par BIGINT;
-- The time that those are of. A node of an earlier release, during an upgrade, changes `score` and leaves them.
ALTER TABLE entries ADD COLUMN noted_score BIGINT;

CREATE INDEX dailies_by_size ON dailies (size, day);
CREATE INDEX attempts_finished ON attempts (day, size) WHERE time_ms IS NOT NULL;
