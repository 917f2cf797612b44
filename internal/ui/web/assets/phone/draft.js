// The secret that a player is working on: a board, a guess or a wager. It goes
// to the server as it is typed, so it counts however the time comes to end, and
// stays in the phone until the server has it, so a reload or a lost signal costs nothing.
import { redraw } from "../shared/dom.js";
import { link } from "../shared/link.js";
import { timeLeft } from "../shared/time.js";
import { keep, recall } from "./keys.js";
import { post, stamped } from "./send.js";

const TYPING_MS = 250;
const RETRY_MS = 600;
const REFUSED = [400, 413, 422];

let draft = {};
let kind;
let timer;

const scopeOf = (game) => game && JSON.stringify([game.id, game.ledger.length, game.card.ref, game.phase, game.viewer.seat]);

/**
 * Gives {value, error, unsent} for the game's phase. Its kind has empty, the first
 * value; adopt(own, value), which follows the server; and move(value, game).
 */
export function draftFor(game, ofKind) {
  const scope = scopeOf(game);
  if (draft.scope !== scope) {
    const kept = recall("draft");
    draft = kept?.scope === scope ? kept : { scope, value: ofKind.empty, unsent: false };
  }
  kind = ofKind;
  if (draft.unsent) sendIn(RETRY_MS);
  else if (!draft.error) draft.value = kind.adopt(game.own, draft.value);
  return draft;
}

/** Changes the draft. While typing, it waits a moment for the next key. */
export function edit(changes, { typing = false } = {}) {
  Object.assign(draft, { value: { ...draft.value, ...changes }, unsent: true });
  keep("draft", draft);
  if (typing && timeLeft(link.state.game) > 2 * TYPING_MS) sendIn(TYPING_MS);
  else flush();
  redraw();
}

function sendIn(ms) {
  timer ??= setTimeout(flush, ms);
}

/** Sends what is unsent, and says whether the server now has all of the draft. */
export async function flush() {
  clearTimeout(timer);
  timer = undefined;
  const [own, ownKind] = [draft, kind];
  const isCurrent = () => own.scope === scopeOf(link.state?.game);
  let value;
  const answer = await post("/api/move", () => {
    const { game } = link.state ?? {};
    value = own.value;
    const move = own.unsent && isCurrent() && ownKind.move(value, game);
    return move && stamped(game, move);
  });
  const settled = !answer || answer.status === 200 || REFUSED.includes(answer.status);
  if (own.unsent && own.value === value && settled && isCurrent()) {
    Object.assign(own, { unsent: false, error: answer?.body.error });
    keep("draft", own);
  }
  redraw();
  return !isCurrent() || !(own.unsent || own.error);
}

document.addEventListener("visibilitychange", () => document.hidden && flush());
