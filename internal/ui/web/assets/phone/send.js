// Requests leave one at a time and in order, each built from the latest state when its turn comes.
import { link, request } from "../shared/link.js";

let queue = Promise.resolve();
let seq = 0;

/** Posts what build() gives, unless that is nothing. Gives {status, body}, or undefined. */
export function post(path, build) {
  const keys = link.keys();
  const sent = queue.then(() => {
    const body = build();
    return body && request(path, body, keys);
  });
  queue = sent.catch(() => {});
  return sent;
}

/**
 * Marks a move with the seat and the moment that it was meant for, and with a number that
 * lets the server refuse it if it was given up on and arrives behind a later one.
 */
export function stamped(game, move) {
  seq = Math.max(seq, link.state.game?.seq ?? 0) + 1;
  return { ...move, by: game.viewer.seat, game: game.id, step: game.step, seq };
}
