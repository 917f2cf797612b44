// What buttons do: make an open move or change the room, and say so when that fails. Secrets go by the outbox.
/** @import { Game, Move } from "../shared/state.js" */
import { h, redraw, say } from "../shared/common.js";
import { request } from "../shared/link.js";
import { flush } from "./outbox.js";
import { ask, tell } from "./overlays.js";

/** The requests that are under way. Only the very same one is held back, so nothing can block a page. */
const underWay = new Set();

export function isBusy() {
  return underWay.size > 0;
}

/**
 * Sends a request, unless the same one is under way.
 * @param {string} path
 * @param {object} body
 */
export async function sendOnce(path, body) {
  const key = JSON.stringify(body);
  if (underWay.has(key)) return undefined;
  underWay.add(key);
  redraw();
  const answer = await request(path, body);
  underWay.delete(key);
  redraw();
  if (answer.status === 0) answer.body.error = say("not-reached");
  return answer;
}

/**
 * Makes a move on the game as it was shown.
 * @param {Game} game
 * @param {Move} fields
 */
export async function move(game, fields) {
  // A host who plays may have something in the box as they end the time.
  if (fields.do === "time-up" || fields.do === "pause") await flush();
  const answer = await sendOnce("/api/move", { ...fields, by: game.viewer.seat, game: game.id, step: game.step });
  if (answer?.body.code === "would-discard") {
    const question = offered(game, "undo")?.discards ?? answer.body.error;
    ask(question, say("undo-anyway"), () => move(game, { ...fields, careful: false }));
  } else if (answer?.body.error) {
    tell(answer.body.error);
  }
}

/**
 * Sends a command to the room, and says whether it was carried out.
 * @param {Move} fields
 */
export async function command(fields) {
  const answer = await sendOnce("/api/room", fields);
  if (answer?.body.error) tell(answer.body.error);
  return answer?.status === 200;
}

/**
 * Finds what the story offers the viewer, as a player or as the host.
 * @param {Game} game
 * @param {string} name
 */
export function offered({ story }, name) {
  return [...story.actions, ...story.host].find((action) => action.do === name);
}

/**
 * A button for an action, or for one of its choices. It is nothing if that is not on offer.
 * @param {Game} game
 * @param {Move} fields
 * @param {string} [style]
 */
export function moveButton(game, fields, style) {
  const action = offered(game, fields.do);
  const names = fields.player ? action?.choices : undefined;
  const offer = names ? names.find((choice) => choice.player === fields.player) : action;
  if (!offer) return null;
  const onclick = () => ask(offer.confirm, offer.label, () => move(game, fields));
  return h("button", { key: fields.do, type: "button", class: style, "data-do": fields.do, onclick }, offer.label);
}

/**
 * A button with what it does written under it.
 * @param {Game} game
 * @param {Move} fields
 * @param {string} [style]
 */
export function explainedButton(game, fields, style) {
  const action = offered(game, fields.do);
  return action && h(".explained", { key: fields.do }, moveButton(game, fields, style), h("small", action.help));
}

/**
 * @param {Move} fields
 * @param {string} label
 * @param {{style?: string, confirm?: string, disabled?: boolean}} [options]
 */
export function roomButton(fields, label, { style, confirm, disabled } = {}) {
  const onclick = () => ask(confirm, label, () => command(fields));
  return h("button", { key: fields.do, type: "button", class: style, disabled, "data-do": fields.do, onclick }, label);
}
