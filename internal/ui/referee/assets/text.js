import { say } from "../../common/files/say.js";
import { memory } from "./memory.js";

/**
 * Gives a text without case, accents, spaces or punctuation, for searching.
 * @param {string} text
 */
export function bare(text) {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** @param {number} player */
export function nameOf(player) {
  return memory.players[player].trim() || say("player", player + 1);
}
