CREATE TABLE decks (
    id       TEXT PRIMARY KEY COLLATE NOCASE,
    name     TEXT NOT NULL,
    language TEXT NOT NULL,
    license  TEXT NOT NULL,
    -- A JSON array of names.
    authors  TEXT NOT NULL,
    -- Set while the deck is the built-in one, so that a new release can update it.
    builtin_digest TEXT NOT NULL DEFAULT ''
) STRICT;

CREATE TABLE cards (
    deck_id  TEXT NOT NULL COLLATE NOCASE REFERENCES decks (id) ON DELETE CASCADE,
    id       TEXT NOT NULL COLLATE NOCASE,
    position INTEGER NOT NULL,
    type     TEXT NOT NULL CHECK (type IN ('subject', 'question')),
    -- Every text of the card without case, accents or punctuation.
    folded   TEXT NOT NULL,
    -- The card as `export --json` writes it.
    body     TEXT NOT NULL,
    PRIMARY KEY (deck_id, id)
) STRICT;

CREATE INDEX cards_by_id ON cards (id);
