-- A group that goes from race to race. `state` is the whole table, and the columns before it repeat what queries
-- need of it. `race` is the one that it is at, and `summary` is its line in a player's list, as JSON.
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    code TEXT NOT NULL UNIQUE,
    race TEXT NOT NULL,
    revision BIGINT NOT NULL,
    raced_at BIGINT NOT NULL,
    lasts BIGINT NOT NULL,
    host TEXT,
    summary TEXT NOT NULL,
    state TEXT NOT NULL
);
CREATE INDEX tables_by_race ON tables (race);
CREATE INDEX tables_by_age ON tables (lasts, raced_at);

-- Everybody whom a table remembers. `corrected_name` is the name that their seats there were last given, if the
-- host has renamed or removed them.
CREATE TABLE table_people (
    table_id TEXT NOT NULL,
    player TEXT NOT NULL,
    listed BIGINT NOT NULL,
    corrected_name TEXT,
    PRIMARY KEY (table_id, player)
);
CREATE INDEX table_people_by_player ON table_people (player);
