-- How often the card was printed, so that --count goes round a deck.
ALTER TABLE printed_cards ADD COLUMN times INTEGER NOT NULL DEFAULT 1;

-- Digests of the card's aliases and rejects. NULL if it was printed by a release that printed none.
ALTER TABLE printed_cards ADD COLUMN extras TEXT;

-- While extras is NULL: the library's copy of the subject at the upgrade, so that a later alias can be told
-- from an earlier one. The built-in deck has none, since the upgrade itself may change its aliases.
ALTER TABLE printed_cards ADD COLUMN body_at_upgrade TEXT;
UPDATE printed_cards SET body_at_upgrade = (
    SELECT body FROM cards JOIN decks ON decks.id = cards.deck_id
    WHERE cards.deck_id = printed_cards.deck_id AND cards.id = printed_cards.card_id
        AND type = 'subject' AND builtin_digest = ''
);
