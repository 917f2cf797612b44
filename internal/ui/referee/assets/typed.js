// Sends a typed board to the judge, and ticks what it accepts.

import { h, redraw } from "../../common/files/dom.js";
import { say } from "../../common/files/say.js";
import { askJudge } from "./judge.js";
import { change } from "./memory.js";

/**
 * @typedef {import("./memory.js").Board} Board
 * @typedef {import("./memory.js").Verdict} Verdict
 */

let judgeIsAway = false;

/** @param {Verdict[]} verdicts */
function accepted(verdicts) {
  return verdicts.filter((verdict) => verdict.counts).map((verdict) => verdict.answer);
}

/**
 * @param {import("./types.js").Card} card
 * @param {Board} board
 */
async function judge(card, board) {
  const entries = board.typed.split("\n").filter((line) => line.trim());
  const ruling = await askJudge(card, entries);
  judgeIsAway = !ruling;
  if (!ruling) return redraw();
  const verdicts = ruling.verdicts ?? [];
  const [before, now] = [accepted(board.verdicts), accepted(verdicts)];
  // Only the judge's changes of mind are applied, so ticks that the referee set or took away stand.
  const kept = board.ticked.filter((name) => now.includes(name) || !before.includes(name));
  const added = now.filter((name) => !before.includes(name));
  change(board, { verdicts, ticked: [...new Set([...kept, ...added])] });
}

/** @param {Verdict} verdict */
function call(verdict) {
  if (verdict.counts) return verdict.answer;
  if (verdict.verdict === "duplicate") return say("typed.again", verdict.answer);
  if (verdict.verdict === "rejected") return verdict.why;
  return verdict.near ? say("typed.near", verdict.near) : say("typed.unknown");
}

/** @param {Verdict} verdict */
function verdictRow(verdict) {
  const mark = verdict.counts ? "✓" : "✗";
  const doubt = verdict.close && h("em", say("typed.close"));
  return h(
    "li",
    { class: verdict.counts && "counts" },
    h("strong", `${mark} ${verdict.input}`),
    h("span", call(verdict)),
    doubt,
  );
}

/**
 * @param {import("./types.js").Card} card
 * @param {Board} board
 * @param {number} player
 */
export function typedBoard(card, board, player) {
  /** @param {{target: HTMLTextAreaElement}} event */
  const oninput = ({ target }) => change(board, { typed: target.value });
  const field = { key: player, rows: 5, value: board.typed, oninput, spellcheck: "false" };
  return h(
    "details.typed",
    h("summary", say("typed")),
    h("textarea", { ...field, placeholder: say("typed.hint"), "aria-label": say("typed.hint") }),
    h("button.judge", { onclick: () => judge(card, board) }, say("typed.judge")),
    judgeIsAway && h("p.problem", { role: "alert" }, say("typed.away")),
    h("ul.verdicts", board.verdicts.map(verdictRow)),
  );
}
