-- One text for SQLite and PostgreSQL. Flags are 0 or 1, and instants are Unix milliseconds.
-- A migration that has been released must never change: its checksum is in every database.

-- Its one row is locked by whatever changes ratings or leaderboards, so that those take turns.
CREATE TABLE turns (taken BIGINT NOT NULL);
INSERT INTO turns VALUES (0);

-- When the server was last known to be running, which is the earliest that an outage began.
CREATE TABLE pulse (alive_at BIGINT NOT NULL);
INSERT INTO pulse VALUES (0);

-- Lobbies and races that have not ended.
CREATE TABLE races (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    saved_at BIGINT NOT NULL,
    ends_by BIGINT,
    revision BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX races_by_code ON races (code);
CREATE INDEX races_by_end ON races (ends_by, made_at);

-- Races that have ended. The state names nobody: its people are in `seats`.
CREATE TABLE results (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL,
    go_at BIGINT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX results_by_code ON results (code, go_at);
CREATE INDEX results_by_age ON results (go_at);

CREATE TABLE seats (
    race TEXT NOT NULL,
    seat BIGINT NOT NULL,
    player TEXT NOT NULL,
    name TEXT NOT NULL,
    go_at BIGINT NOT NULL,
    size BIGINT NOT NULL,
    place BIGINT,
    seats BIGINT NOT NULL,
    time_ms BIGINT,
    rating_before BIGINT,
    rating_after BIGINT,
    PRIMARY KEY (race, seat)
);
CREATE INDEX seats_by_player ON seats (player, go_at);
CREATE INDEX seats_by_size ON seats (player, size, go_at, rating_before, rating_after);

-- An id is a hash of the secret in the player's first cookie.
CREATE TABLE players (
    id TEXT PRIMARY KEY,
    tag TEXT NOT NULL,
    public_name TEXT,
    name_hidden BIGINT NOT NULL DEFAULT 0,
    barred BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX players_by_tag ON players (tag);

-- The further devices that a player has been carried to, by a hash of each one's secret.
CREATE TABLE devices (hash TEXT PRIMARY KEY, player TEXT NOT NULL);
CREATE INDEX devices_by_player ON devices (player);

CREATE TABLE carry_codes (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL);

-- Skill and uncertainty are in millionths.
CREATE TABLE ratings (
    player TEXT NOT NULL,
    size BIGINT NOT NULL,
    skill BIGINT NOT NULL,
    uncertainty BIGINT NOT NULL,
    races BIGINT NOT NULL,
    PRIMARY KEY (player, size)
);

-- A player's row on one leaderboard. A lower score is better: a time, or a rating negated.
CREATE TABLE entries (
    player TEXT NOT NULL,
    board TEXT NOT NULL,
    score BIGINT NOT NULL,
    listed BIGINT NOT NULL,
    provisional BIGINT NOT NULL,
    set_at BIGINT NOT NULL,
    race TEXT NOT NULL,
    PRIMARY KEY (player, board)
);
CREATE INDEX entries_in_order ON entries (board, listed, score, set_at);

-- How many listed entries each narrow band of scores holds, so that a rank is a short sum.
CREATE TABLE bands (
    board TEXT NOT NULL,
    lowest BIGINT NOT NULL,
    entries BIGINT NOT NULL,
    PRIMARY KEY (board, lowest)
);
