// The shape of cards.json, which data.go writes.

/**
 * @typedef {object} PageData
 * @property {Deck[]} decks
 * @property {Rules} rules
 * @property {Record<string, import("../../common/files/say.js").Printer>} printers
 * @property {boolean} has_judge
 *
 * @typedef {object} Deck
 * @property {string} id
 * @property {string} name
 * @property {string} language
 * @property {string} decimal
 * @property {string} group
 * @property {string} [color]
 * @property {string} [logo]
 * @property {string} [font]
 * @property {Card[]} cards
 *
 * @typedef {object} Card
 * @property {string} ref
 * @property {string} id
 * @property {string} code
 * @property {string} category
 * @property {string} [color]
 * @property {string} prompt
 * @property {string} [image]
 * @property {string} [note]
 * @property {string} [as_of]
 * @property {Name[]} [answers]
 * @property {Name[]} [rejects]
 * @property {string} [value]
 * @property {string} [shown]
 * @property {string} [before]
 * @property {string} [after]
 * @property {boolean} [year]
 *
 * @typedef {{name: string, aliases?: string[], why?: string, folded: string}} Name
 *
 * @typedef {object} Rules
 * @property {number} write_seconds
 * @property {number} guess_seconds
 * @property {number} wager_seconds
 * @property {number} most_players
 * @property {number} bonus
 * @property {Record<string, Slot[][]>} mats
 *
 * @typedef {{odds: number, rank: number, pays: number[]}} Slot
 *
 * @typedef {{data: PageData, deck: Deck, card: Card, round: import("./memory.js").Round}} Scene
 */

export {};
