-- Pictures and fonts, each once however many cards and games have it.
CREATE TABLE assets (
    digest TEXT PRIMARY KEY,
    data   BLOB NOT NULL
) STRICT;

-- JSON: the look as `export --json` writes it.
ALTER TABLE decks ADD COLUMN look TEXT NOT NULL DEFAULT 'null';
-- JSON: the name, language and look of the card's deck when the game began.
ALTER TABLE game_cards ADD COLUMN deck TEXT NOT NULL DEFAULT '{}';

-- JSON: the digest of each asset that the row names, by its path.
ALTER TABLE decks ADD COLUMN assets TEXT NOT NULL DEFAULT '{}';
ALTER TABLE cards ADD COLUMN assets TEXT NOT NULL DEFAULT '{}';
ALTER TABLE game_cards ADD COLUMN assets TEXT NOT NULL DEFAULT '{}';
