-- The game night that `serve` runs: who has joined, and what the host has chosen.
CREATE TABLE room (
    id   INTEGER PRIMARY KEY CHECK (id = 1),
    -- The server's own JSON.
    body TEXT NOT NULL
) STRICT;
