-- What `print` last made of each deck, for --changed. A deck that is printed
-- from a file is not in the library, so these refer to no other table.
CREATE TABLE printed_cards (
    deck_id TEXT NOT NULL,
    -- sheets, shop, png or tts: an export does not count as a printed sheet.
    format  TEXT NOT NULL,
    card_id TEXT NOT NULL,
    digest  TEXT NOT NULL,
    PRIMARY KEY (deck_id, format, card_id)
) STRICT, WITHOUT ROWID;

CREATE TABLE printed_looks (
    deck_id  TEXT NOT NULL,
    format   TEXT NOT NULL,
    category TEXT NOT NULL,
    look     INTEGER NOT NULL,
    PRIMARY KEY (deck_id, format, category)
) STRICT, WITHOUT ROWID;
