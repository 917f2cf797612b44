// What boards, guesses, wagers and side bets have in common: whether they were sent, and locking them in.
/** @import { Game } from "../shared/state.js" */
/** @import { Item } from "./outbox.js" */
import { h, say } from "../shared/common.js";
import { link } from "../shared/link.js";
import { membersOf, sentence } from "../shared/parts.js";
import { timeLeft } from "../shared/time.js";
import { offered } from "./act.js";
import { forgetMissed, missed, post, unsent } from "./outbox.js";
import { ask } from "./overlays.js";

/**
 * Whether a secret move belongs to this phase, though the timer may be held or paused.
 * @param {Game} game
 * @param {string} name
 */
export function belongs(game, name) {
  return [...game.legal, ...(game.later ?? [])].some((option) => option.do === name);
}

/** @param {Game} game */
export function isOpen(game) {
  return Boolean(game.open) && timeLeft(game) > 0;
}

/** @param {Game} game */
export function isLockedIn(game) {
  return Boolean(game.done?.includes(game.viewer.seat ?? ""));
}

/** @param {Game} game */
export function isTeam(game) {
  return link.state !== null && membersOf(link.state, game.viewer.seat).length > 1;
}

/**
 * Says which member made a team's guess, wager or side bet.
 * @param {Game} game
 */
export function author(game) {
  return isTeam(game) && game.own_by && h("small.by", say("by", game.own_by));
}

/** @param {boolean} isSent */
export function sentMark(isSent) {
  const label = isSent ? say("sent") : say("not-sent");
  return h("span.sent-mark", { role: "img", "aria-label": label, title: label, class: isSent ? "sent" : "unsent" });
}

/**
 * The button that locks in, or the one that takes that back.
 * @param {Game} game
 * @param {string} style
 * @param {{label?: string, question?: string}} [wording] In place of the story's.
 */
export function lockButton(game, style, wording = {}) {
  const action = offered(game, "done") ?? offered(game, "not-done");
  if (!action) return null;
  const isUnsent = unsent(game).some((item) => item.subject === "done");
  const send = () => post(game, { subject: "done", move: { do: action.do } });
  const locks = action.do === "done";
  const { label = action.label, question = action.confirm } = wording;
  const onclick = () => ask(question, label, send);
  const props = { type: "button", "data-do": action.do, class: style, disabled: locks && !game.open, onclick };
  return h("button", props, label, isUnsent && sentMark(false));
}

/** @param {Game} game */
export function lockedIn(game) {
  const member = isTeam(game) && game.acted?.[game.viewer.seat ?? ""];
  return h(
    "section.panel.centred.locked",
    h("h2", member ? say("locked-in-by", member) : say("locked-in")),
    h("p.held", game.story.own?.summary, author(game)),
    lockButton(game, ""),
  );
}

/** @param {Item} item */
function whyMissed({ miss, reading }) {
  if (miss?.reason) return sentence(miss.reason);
  return reading ? say("guess.not-locked") : say("too-late");
}

/** Tells the player of all that did not count, until they have seen it. */
export function missedNotice() {
  const items = missed();
  if (items.length === 0) return null;
  const lines = items.map((item) => h("li", { key: item.key }, h("b", item.label), h("small", whyMissed(item))));
  return h(
    "section.panel.missed",
    { role: "alert" },
    h("h2", say("missed", items.length)),
    h("ul", lines),
    h("button", { "data-do": "seen", onclick: forgetMissed }, say("ok")),
  );
}
