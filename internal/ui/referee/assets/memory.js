// All that the referee has entered. It is saved at each change, so a reload loses nothing.

import { redraw } from "../../common/files/dom.js";

/**
 * @typedef {object} Verdict
 * @property {string} input
 * @property {string} verdict
 * @property {string} answer
 * @property {boolean} counts
 * @property {boolean} close
 * @property {string} why
 * @property {string} [near]
 *
 * @typedef {object} Board
 * @property {string[]} ticked The names of the answers that it has.
 * @property {number} extra Answers that the table allowed, though the card lacks them.
 * @property {string} typed
 * @property {Verdict[]} verdicts
 *
 * @typedef {{typed: string, value: string}} Guess The value is in plain digits, or empty if it is unclear.
 * @typedef {{endsAt: number, left: number}} Timer It runs while endsAt is set. Both are in milliseconds.
 *
 * @typedef {object} Round
 * @property {number} began
 * @property {boolean} shown Whether the answers have been asked for.
 * @property {number} player Whose board is being scored.
 * @property {Board[]} boards
 * @property {Guess[]} guesses
 * @property {Record<string, Timer>} timers
 *
 * @typedef {object} Memory
 * @property {string[]} players A name may be empty.
 * @property {string} language Empty to follow the deck.
 * @property {string} mat
 * @property {string} bonus
 * @property {Record<string, number>} seconds
 * @property {Record<string, Round>} rounds By the card's ref.
 */

const KEY = "antedeck-referee";
/** A round older than this was on another evening. */
const KEPT_MS = 12 * 60 * 60 * 1000;

/** @type {Memory} */
export const memory = {
  players: ["", "", "", ""],
  language: "",
  mat: "centered",
  bonus: "exact",
  seconds: {},
  rounds: {},
};

function recall() {
  try {
    Object.assign(memory, JSON.parse(localStorage.getItem(KEY) ?? "{}"));
  } catch {
    // A browser that keeps nothing can still referee.
  }
  for (const [ref, round] of Object.entries(memory.rounds)) {
    if (Date.now() - round.began > KEPT_MS) delete memory.rounds[ref];
  }
  redraw();
}

recall();
// Each QR code opens a tab of its own.
addEventListener("storage", recall);

/**
 * Changes part of the memory, saves it and draws the page again.
 * @template {object} T
 * @param {T} part
 * @param {Partial<T>} changes
 */
export function change(part, changes) {
  Object.assign(part, changes);
  save();
}

export function save() {
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // As in recall.
  }
  redraw();
}

/**
 * @param {string} ref
 * @returns {Round}
 */
export function roundOf(ref) {
  memory.rounds[ref] ??= { began: Date.now(), shown: false, player: 0, boards: [], guesses: [], timers: {} };
  return memory.rounds[ref];
}

/** @param {string} ref */
export function forgetRound(ref) {
  delete memory.rounds[ref];
  save();
}
