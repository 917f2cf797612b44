// Writing a board of answers, one after another, with the keyboard up throughout.
// What is in the box is an entry like the others, so it counts without an Enter.
/** @import { Entry, Game } from "../shared/state.js" */
import { h, redraw, say } from "../shared/common.js";
import { timeLeft } from "../shared/time.js";
import { offered } from "./act.js";
import { AS_TYPED, field, focus, KEEPS_FOCUS, submits } from "./fields.js";
import { flush, newID, post, retract, unsent } from "./outbox.js";
import { tell } from "./overlays.js";
import { isLockedIn, isOpen, isTeam, lockButton, lockedIn, sentMark } from "./secrets.js";

/** @typedef {Entry & {isSent: boolean, isRemoved?: boolean}} Line */

const LONGEST_ENTRY = 500;

/** The id of the entry that is in the box. */
let inBox = "";

/**
 * The server's entries, with what the outbox will do to them.
 * @param {Game} game
 * @returns {Line[]}
 */
function linesOf(game) {
  /** @type {Map<string, Line>} */
  const lines = new Map(game.entries?.map((entry) => [entry.id, { ...entry, isSent: true }]));
  for (const { subject: id, move } of unsent(game)) {
    const held = lines.get(id);
    const rev = Number(move.rev);
    const isNews = move.do === "put-entry" && rev > (held?.rev ?? 0);
    if (isNews) lines.set(id, { id, rev, text: String(move.text), isSent: false });
    if (move.do === "remove-entry" && held) lines.set(id, { ...held, isSent: false, isRemoved: true });
  }
  return [...lines.values()];
}

/**
 * @param {Game} game
 * @param {string} id
 */
function lineOf(game, id) {
  return linesOf(game).find((line) => line.id === id && !line.isRemoved);
}

/**
 * @param {Game} game
 * @param {string} id
 */
function remove(game, id) {
  retract(game, id);
  const line = lineOf(game, id);
  if (!line) return;
  const isOnServer = game.entries?.some((entry) => entry.id === id);
  const label = isOnServer ? say("board.take-off", line.text) : undefined;
  post(game, { subject: id, move: { do: "remove-entry", id }, label });
}

function boxText() {
  return field("entry")?.value.trim() ?? "";
}

/**
 * The entry that the box shows. There is none if it was refused, or a teammate has changed it.
 * @param {Game} game
 */
function boxedLine(game) {
  const line = lineOf(game, inBox);
  return line?.text === boxText() ? line : undefined;
}

/**
 * Makes the board follow the box.
 * @param {Game} game
 */
function followBox(game) {
  const text = boxText();
  redraw();
  if (!text) return remove(game, inBox);
  if (boxedLine(game)) return;
  retract(game, inBox);
  const line = lineOf(game, inBox);
  if (!line) inBox = newID();
  const move = { do: "put-entry", id: inBox, rev: (line?.rev ?? 0) + 1, text };
  post(game, { subject: inBox, move, label: text, isTyping: true });
}

/**
 * Leaves the box's entry on the board, and puts another in the box, or none.
 * @param {Game} game
 * @param {Line} [next]
 */
function turnTo(game, next) {
  const box = field("entry");
  // Only the later of two goes, or teammates who typed the same at once could each take theirs off.
  const twin = linesOf(game).find((line) => !line.isRemoved && line.text.toLowerCase() === boxText().toLowerCase());
  if (twin && twin.id !== inBox) {
    remove(game, inBox);
    tell(say("board.twice", twin.text));
  } else {
    followBox(game);
  }
  inBox = next?.id ?? "";
  box.value = next?.text ?? "";
  focus(box);
  flush();
  redraw();
}

/**
 * @param {Game} game
 * @param {Line} line
 */
function editableLine(game, line) {
  const button = { ...KEEPS_FOCUS, disabled: !isOpen(game) || line.isRemoved };
  const edit = { ...button, "data-do": "edit", title: say("board.edit"), onclick: () => turnTo(game, line) };
  const takeOff = { ...button, "aria-label": say("board.take-off", line.text), onclick: () => remove(game, line.id) };
  return h(
    "li",
    { key: line.id, class: [line.isSent ? "sent" : "unsent", line.isRemoved && "removed"] },
    h("button.text", edit, sentMark(line.isSent), words(game, line)),
    h("button.cross", takeOff, "×"),
  );
}

/**
 * @param {Game} game
 * @param {Entry} entry
 */
function words(game, entry) {
  return h("span.words", h("bdi", entry.text), isTeam(game) && entry.by && h("small", entry.by));
}

/**
 * The board as the server holds it, to read only.
 * @param {Game} game
 */
export function sentBoard(game) {
  const lines = game.entries?.map((entry) => h("li.sent", h("span.text", sentMark(true), words(game, entry))));
  return h("ul.entries", { "aria-label": say("board") }, lines);
}

/** @param {Game} game */
function entryForm(game) {
  const open = isOpen(game);
  const mark = inBox && boxText() && sentMark(Boolean(boxedLine(game)?.isSent));
  const input = h("input", {
    ...AS_TYPED,
    name: "entry",
    maxlength: LONGEST_ENTRY,
    enterkeyhint: "enter",
    readonly: !open,
    "aria-label": say("board.type"),
    placeholder: game.open ? say("board.type") : say("wait-for-timer"),
    oninput: () => followBox(game),
    mounted: (box) => {
      inBox = "";
      focus(box);
      redraw();
    },
  });
  return h(
    "form.row.entry",
    { key: game.scope, ...submits(() => open && turnTo(game)) },
    h(".box", input, mark),
    h("button.gold", { ...KEEPS_FOCUS, type: "submit", "data-do": "add-entry", disabled: !open }, say("add")),
  );
}

/**
 * @param {Game} game
 * @param {Line[]} lines
 */
function progress(game, lines) {
  const waiting = lines.filter((line) => !line.isSent);
  const isMoreThanTyping = waiting.some((line) => line.id !== inBox);
  if (isMoreThanTyping) return h("b.late", say("board.unsent", waiting.length));
  if (timeLeft(game) === 0) return say("time-up");
  return lines.length > 0 ? game.story.own?.summary : (offered(game, "write")?.help ?? game.story.help);
}

/** @param {Game} game */
export function board(game) {
  // A team's other members may still be typing when one of them locks in.
  if (isLockedIn(game) && !isTeam(game)) return [lockedIn(game), sentBoard(game)];
  const lines = linesOf(game);
  const boxed = boxedLine(game);
  const newestFirst = lines.filter((line) => line.id !== boxed?.id).reverse();
  // Under a box, "Lock it in" would seem to mean that one answer.
  const wording = { label: say("board.done"), question: isTeam(game) ? say("board.team-done") : undefined };
  return [
    entryForm(game),
    h("p.aside", { role: "status" }, progress(game, lines)),
    h(
      "ul.entries",
      { "aria-label": say("board") },
      newestFirst.map((line) => editableLine(game, line)),
    ),
    isLockedIn(game) ? lockedIn(game) : lockButton(game, "", wording),
  ];
}
