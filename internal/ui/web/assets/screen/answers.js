// The reveal of lists: the card's answers turn over one by one, with who named each.
/** @import { Game, Reveal } from "../shared/state.js" */
import { h, say } from "../shared/common.js";
import { chip } from "../shared/parts.js";
import { after, answerBeat, isInSuspense } from "../shared/time.js";

const MOST_TILES = 72;
const MOST_WRONG = 8;
const LONGEST_WRONG = 30;
/** Past each of these numbers of tiles, there is one more column. */
const COLUMN_LIMITS = [0, 0, 6, 15, 24, 50];

/** @param {Reveal} reveal */
function tilesToShow({ answers }) {
  if (answers.length <= MOST_TILES) return answers;
  const found = answers.filter((answer) => answer.finders.length > 0);
  const missed = answers.filter((answer) => answer.finders.length === 0);
  return [...found, ...missed].slice(0, MOST_TILES);
}

/** @param {string} text */
function shorten(text) {
  const letters = [...text];
  return letters.length > LONGEST_WRONG ? `${letters.slice(0, LONGEST_WRONG).join("")}…` : text;
}

/** @param {Reveal} reveal */
function footnote({ answers, wrong, note, remarks }) {
  const someWrong = wrong.slice(0, MOST_WRONG).map(shorten);
  return [
    remarks.map((remark) => h("b.remark", remark)),
    answers.length > MOST_TILES && h("span", say("screen.more", answers.length - MOST_TILES)),
    wrong.length > 0 && h("span", h("b", `✗ ${say("screen.wrong")} `), someWrong.join(" · ")),
    note && h("span", note),
  ];
}

/**
 * @param {Reveal} reveal
 * @param {string[]} players
 */
function finders({ boards }, players) {
  if (players.length > 2 && players.length === boards.length) return h("b.everyone", say("screen.all"));
  const chips = players.map((player) => chip(player, player));
  return h("span.finders", chips);
}

/**
 * @param {Game} game
 * @param {Reveal} reveal
 */
export function answers(game, reveal) {
  const tiles = tilesToShow(reveal).map((answer, index) => {
    const isFound = answer.finders.length > 0 || reveal.boards.length === 0;
    const face = isFound ? "found" : "missed";
    const isTurned = after(answerBeat(game, index));
    return h("li", { class: isTurned ? face : "face-down" }, h("span", answer.name), finders(reveal, answer.finders));
  });
  const columns = COLUMN_LIMITS.filter((limit) => tiles.length > limit).length;
  const waits = { class: isInSuspense(game) && "waits" };
  return h(
    ".felt.answers",
    h(
      ".title",
      h("h2.fit", h("span", game.story.card?.prompt)),
      h("p.headline.fit", waits, h("span", reveal.headline)),
    ),
    h("ol.tiles.fit", { vars: { columns, rows: Math.ceil(tiles.length / columns) } }, tiles),
    h("p.footnote.fit", waits, footnote(reveal)),
  );
}
