// What a player has entered and the server has not yet acknowledged. The page draws the server's state and
// this outbox, and nothing else. Each item leaves it in one of two ways: the server takes it, or it has
// missed, and the player is told. Its scope ties it to one seat and one phase, so it can count nowhere else.
/** @import { Answer } from "../shared/link.js" */
/** @import { Game, Move } from "../shared/state.js" */
import { redraw } from "../shared/common.js";
import { link, request } from "../shared/link.js";
import { keep, recallAll } from "../shared/storage.js";
import { timeLeft } from "../shared/time.js";

/**
 * @typedef {object} Draft
 * @property {string} subject What it changes. It replaces a draft on the same subject that has not left yet.
 * @property {Move} move
 * @property {string} [label] How to name it if it misses. Without one, it is not worth a mention.
 * @property {string} [slot] Makes the move the wager that the server offers for this slot when its turn comes.
 * @property {boolean} [isTyping] More keys may follow, so it waits a moment.
 * @property {boolean} [isUnasked] A guess that is sent only if the server is sure how to read it.
 * @property {boolean} [locksIn] "done" follows, if the server takes it.
 *
 * @typedef {object} Stamp
 * @property {string} key
 * @property {number} seq
 * @property {number} game
 * @property {string} scope
 * @property {string} guest
 * @property {boolean} [wasTried] The server may have it, so it must be sent again as it is.
 * @property {{echo?: string, error?: string}} [reading] Why an unasked guess stays here.
 * @property {{reason: string}} [miss] The reason is empty if it came too late.
 *
 * @typedef {Draft & Stamp} Item
 */

const TYPING_MS = 500;
const RETRY_MS = 700;
const NOT_YET = ["not-started", "paused"];

/** @type {Item[]} */
let items = recallAll("outbox-").sort((a, b) => a.seq - b.seq);
let lastSeq = items.at(-1)?.seq ?? 0;
let typingUntil = 0;
let alarm = 0;
/** @type {Promise<void> | undefined} */
let sending;

export function newID() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** @param {Item} item */
function save(item) {
  if (items.includes(item)) keep(`outbox-${item.key}`, item);
  redraw();
}

/** @param {(item: Item) => unknown} isDropped */
function drop(isDropped) {
  for (const item of items.filter(isDropped)) keep(`outbox-${item.key}`, null);
  items = items.filter((item) => !isDropped(item));
  redraw();
}

/**
 * What is on its way for this seat and phase, oldest first.
 * @param {Game} game
 */
export function unsent(game) {
  return items.filter((item) => !item.miss && item.scope === game.scope);
}

/** What did not count, until the player has seen that. */
export function missed() {
  return items.filter((item) => item.miss);
}

export function forgetMissed() {
  drop((item) => item.miss);
}

/**
 * Takes back what has not left yet, and what was refused, since the player is changing it.
 * @param {Game} game
 * @param {string} subject
 */
export function retract(game, subject) {
  drop((item) => item.scope === game.scope && item.subject === subject && (item.miss || !item.wasTried));
}

/**
 * @param {Game} game As it was shown.
 * @param {Draft} draft
 */
export function post(game, draft) {
  retract(game, draft.subject);
  lastSeq = Math.max(lastSeq, game.seq) + 1;
  const item = { ...draft, key: newID(), seq: lastSeq, game: game.id, scope: game.scope ?? "", guest: link.keys.for };
  items.push(item);
  save(item);
  const canWait = draft.isTyping && timeLeft(game) > 3 * TYPING_MS;
  typingUntil = canWait ? performance.now() + TYPING_MS : 0;
  sendAll();
}

/** Sends all that can go now, without waiting for more keys. */
export function flush() {
  typingUntil = 0;
  return sendAll();
}

/** @param {Item} item */
function isCurrent(item) {
  return item.scope === link.state?.game?.scope;
}

/** @param {Item} item */
function isReady(item) {
  if (item.miss) return false;
  if (!isCurrent(item)) return true;
  const isAwaitingKeys = item.isTyping && performance.now() < typingUntil;
  return !item.reading && !isAwaitingKeys;
}

function sendAll() {
  // Buttons wait for this, so an error in it must not reach them.
  sending ??= sendInOrder().catch(console.error).finally(planNextRun);
  return sending;
}

function planNextRun() {
  sending = undefined;
  clearTimeout(alarm);
  if (items.every((item) => item.miss)) return;
  const typingLeft = typingUntil - performance.now();
  alarm = setTimeout(sendAll, typingLeft > 0 ? typingLeft : RETRY_MS);
}

async function sendInOrder() {
  // What is posted in the same moment goes in this run too.
  await null;
  while (link.state) {
    const item = items.find(isReady);
    if (!item) return;
    const wasDealtWith = await send(item);
    if (!wasDealtWith) return;
  }
}

/** @param {Answer} answer */
function isWorthRetrying({ status, body }) {
  return status === 0 || status === 429 || status >= 500 || NOT_YET.includes(body.code);
}

/**
 * Takes an item one step on. False means that it must be tried again later.
 * @param {Item} item
 */
async function send(item) {
  const needsItsPhase = item.isUnasked || item.slot;
  if (needsItsPhase && !isCurrent(item)) return miss(item, item.reading?.error);
  if (item.isUnasked) return read(item);
  if (item.slot) return placeToken(item);

  item.wasTried = true;
  save(item);
  const { move, game, scope, seq } = item;
  const answer = await request("/api/move", { ...move, game, scope, seq }, item.guest);
  if (isWorthRetrying(answer)) return false;
  if (answer.status !== 200) return miss(item, answer.body.code === "too-late" ? "" : answer.body.error);

  drop((other) => other === item);
  const shown = link.state?.game;
  if (item.locksIn && shown && isCurrent(item)) post(shown, { subject: "done", move: { do: "done" } });
  return true;
}

/**
 * Asks how a guess would be read. It is let through only if that is sure, and overrides no teammate.
 * @param {Item} item
 */
async function read(item) {
  const answer = await request("/api/read", { value: item.move.value }, item.guest);
  if (isWorthRetrying(answer)) return false;
  const author = link.state?.game?.own_by;
  const overridesTeammate = author && author !== (item.guest || link.state?.you.name);
  if (answer.body.sure && !overridesTeammate) item.isUnasked = false;
  else item.reading = answer.body;
  save(item);
  return true;
}

/** @param {Item} item */
function placeToken(item) {
  const game = link.state?.game;
  const wager = game?.story.mat.find((slot) => slot.id === item.slot)?.place;
  if (!wager) return game?.open ? miss(item) : false;
  item.move = wager;
  item.slot = undefined;
  return true;
}

/**
 * Keeps an item to be shown as missed, in place of earlier forms of it.
 * @param {Item} item
 * @param {string} [reason]
 */
function miss(item, reason = "") {
  /** @param {Item} other */
  const isEarlierForm = (other) => other.miss && other.scope === item.scope && other.subject === item.subject;
  drop(isEarlierForm);
  item.miss = { reason };
  save(item);
  drop((other) => other.miss && !other.label);
  return true;
}

link.events.addEventListener("state", sendAll);
document.addEventListener("visibilitychange", flush);
