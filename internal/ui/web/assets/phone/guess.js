// Typing a guess. The server reads the number, and the page shows what it read and what it holds.
/** @import { Game } from "../shared/state.js" */
import { h, redraw, say } from "../shared/common.js";
import { sentence } from "../shared/parts.js";
import { timeLeft } from "../shared/time.js";
import { offered } from "./act.js";
import { AS_TYPED, field, focus, KEEPS_FOCUS, submits } from "./fields.js";
import { post, retract, unsent } from "./outbox.js";
import { tell } from "./overlays.js";
import { author, isLockedIn, isOpen, lockedIn, sentMark } from "./secrets.js";

const LONGEST_GUESS = 60;

/** Each multiplier's key, by its exponent, which the server reads alike in every language. */
function multipliers() {
  return { e3: say("guess.thousand"), e6: say("guess.million"), e9: say("guess.billion") };
}

/** @type {keyof ReturnType<typeof multipliers> | undefined} */
let exponent;

/** @param {Game} game */
function unsentGuess(game) {
  const guesses = unsent(game).filter((item) => item.subject === "guess");
  return guesses.at(-1);
}

/** What the box and the keys say, as a draft for the outbox. */
function typed() {
  const text = field("guess").value.trim();
  if (!text) return undefined;
  const label = exponent ? `${text} ${multipliers()[exponent]}` : text;
  return { subject: "guess", move: { do: "guess", value: text + (exponent ?? "") }, label };
}

/** @param {Game} game */
function followBox(game) {
  const draft = typed();
  if (draft) post(game, { ...draft, isTyping: true, isUnasked: true });
  else retract(game, "guess");
  redraw();
}

/** @param {Game} game */
function lockIn(game) {
  const waiting = unsentGuess(game);
  const draft = typed() ?? (waiting && { subject: "guess", move: waiting.move, label: waiting.label });
  if (waiting?.reading?.error) tell(waiting.reading.error);
  else if (draft) post(game, { ...draft, locksIn: true });
  else if (game.story.own?.guess) post(game, { subject: "done", move: { do: "done" } });
  else tell(say("guess.empty"));
}

/** @param {Game} game */
function unsentLine(game) {
  const item = unsentGuess(game);
  if (!item) return null;
  const { echo, error } = item.reading ?? {};
  if (error) return h("p.error", sentence(error));
  const advice = echo ? say("guess.unsure") : say("not-sent");
  return h("p.unsent", sentMark(false), h("b", echo ?? item.label), h("small", advice));
}

/** @param {Game} game */
function reading(game) {
  const held = game.story.own?.guess;
  const waiting = unsentLine(game);
  const caption = waiting ? say("guess.still") : say("guess.sent");
  const standing = held && h("p.sent", sentMark(true), h("b", held), h("small", caption), author(game));
  const lines = waiting || standing ? [waiting, standing] : h("p", game.story.help);
  return h(".reading", { id: "reading", role: "status" }, lines);
}

/** @param {HTMLInputElement} box */
function flipSign(box) {
  box.value = box.value.startsWith("-") ? box.value.slice(1) : `-${box.value}`;
}

/**
 * A number pad has no minus and no letters, and its decimal mark is that of the phone's region, not the card's.
 * So the box asks for digits alone, and these keys give the rest.
 * @param {Game} game
 */
function keys(game) {
  const mark = game.decimal ?? ".";
  /**
   * @param {string} name
   * @param {(box: HTMLInputElement) => void} change
   */
  const key = (name, change) => ({
    ...KEEPS_FOCUS,
    "data-key": name,
    disabled: !isOpen(game),
    onclick() {
      change(field("guess"));
      focus(field("guess"));
      followBox(game);
    },
  });
  /** @param {HTMLInputElement} box */
  const insertMark = (box) => box.setRangeText(mark, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
  const scales = Object.entries(multipliers()).map(([name, word]) => {
    const toggle = () => {
      exponent = exponent === name ? undefined : /** @type {typeof exponent} */ (name);
    };
    return h("button.pick", { ...key(name, toggle), "aria-pressed": exponent === name }, word);
  });
  return h(
    ".row.keys",
    h("button.sign", { ...key("sign", flipSign), "aria-label": say("guess.sign") }, "±"),
    h("button.sign", { ...key("decimal", insertMark), "aria-label": say("guess.decimal") }, mark),
    scales,
  );
}

/** @param {Game} game */
export function guess(game) {
  if (isLockedIn(game)) return lockedIn(game);
  const open = isOpen(game);
  const input = h("input", {
    ...AS_TYPED,
    name: "guess",
    inputmode: "numeric",
    enterkeyhint: "done",
    maxlength: LONGEST_GUESS,
    readonly: !open,
    "aria-label": say("guess.type"),
    "aria-describedby": "reading",
    placeholder: game.open ? say("guess.type") : say("wait-for-timer"),
    oninput: () => followBox(game),
    mounted: (box) => {
      exponent = undefined;
      focus(box);
      redraw();
    },
  });
  const label = timeLeft(game) === 0 ? say("time-up") : (offered(game, "done")?.label ?? say("lock-in"));
  return h(
    "form.guess",
    { key: game.scope, ...submits(() => open && lockIn(game)) },
    input,
    reading(game),
    keys(game),
    h("button.gold.big", { "data-do": "done", disabled: !open }, label),
  );
}
