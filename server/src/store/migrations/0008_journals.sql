-- The copy of a journal that a player has asked for. `bytes` is the length of all its entries.
CREATE TABLE journals (
    player TEXT PRIMARY KEY,
    id TEXT NOT NULL,
    revision BIGINT NOT NULL,
    bytes BIGINT NOT NULL,
    used_at BIGINT NOT NULL
);
CREATE INDEX journals_by_age ON journals (used_at);

-- `entry` is its JSON, and `revision` is the copy's as it last changed. No leaderboard reads these.
CREATE TABLE journal_entries (
    player TEXT NOT NULL,
    id TEXT NOT NULL,
    revision BIGINT NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (player, id)
);
CREATE INDEX journal_entries_by_revision ON journal_entries (player, revision);

-- The hash of the key in a player's recovery link.
CREATE TABLE recovery_keys (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE);

-- Each quarter of an hour, counted from 1970, in which a player finished a daily board, practice too. Every
-- calendar's midnight falls between two of them.
CREATE TABLE daily_finishes (player TEXT NOT NULL, quarter BIGINT NOT NULL, PRIMARY KEY (player, quarter));
INSERT INTO daily_finishes
SELECT DISTINCT attempts.player, (go_at + attempts.time_ms) / 900000
FROM attempts JOIN seats ON seats.race = attempts.race AND seats.player = attempts.player
WHERE attempts.time_ms IS NOT NULL;
