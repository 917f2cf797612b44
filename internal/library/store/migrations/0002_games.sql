CREATE TABLE games (
    -- Never reused, so a process that still holds a removed game cannot write into another.
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    game        TEXT NOT NULL,
    -- JSON: the players and settings of a game record, and the names of the bots.
    players     TEXT NOT NULL,
    settings    TEXT NOT NULL,
    bots        TEXT NOT NULL,
    -- JSON: what the live table keeps beside the moves, such as the time left.
    state       TEXT NOT NULL,
    -- Rises with each write. A writer that holds an older one has lost the game to another.
    revision    INTEGER NOT NULL DEFAULT 0,
    round       INTEGER NOT NULL DEFAULT 1,
    dealt       INTEGER NOT NULL DEFAULT 1,
    -- A JSON array of names, and JSON null until the game is over.
    winners     TEXT NOT NULL DEFAULT 'null',
    -- Unix milliseconds.
    started     INTEGER NOT NULL,
    updated     INTEGER NOT NULL,
    server_data BLOB
) STRICT;

-- A game holds its own cards, so that no change to a deck can alter it.
CREATE TABLE game_cards (
    game_id  INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    -- The order of dealing, from 0. Those from games.dealt on are unseen.
    position INTEGER NOT NULL,
    deck_id  TEXT NOT NULL,
    card_id  TEXT NOT NULL,
    body     TEXT NOT NULL,
    PRIMARY KEY (game_id, position)
) STRICT;

CREATE TABLE game_moves (
    game_id  INTEGER NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    -- JSON with the keys of a game record's move.
    body     TEXT NOT NULL,
    PRIMARY KEY (game_id, position)
) STRICT, WITHOUT ROWID;
