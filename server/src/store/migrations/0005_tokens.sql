-- The token that a player has chosen, as JSON. No race or result holds one.
ALTER TABLE players ADD COLUMN token TEXT;
