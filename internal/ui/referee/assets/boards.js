// Scores a round of lists: a tick for each answer on each player's board.

import { h, redraw } from "../../common/files/dom.js";
import { list, say } from "../../common/files/say.js";
import { change, memory } from "./memory.js";
import { bare, nameOf } from "./text.js";
import { timer } from "./timer.js";
import { typedBoard } from "./typed.js";

/**
 * @typedef {import("./types.js").Scene} Scene
 * @typedef {import("./types.js").Name} Name
 * @typedef {import("./memory.js").Board} Board
 */

let query = "";

export function clearSearch() {
  query = "";
}

/** @param {Scene} scene */
function boardsOf({ round }) {
  return memory.players.map((_, player) => {
    round.boards[player] ??= { ticked: [], extra: 0, typed: "", verdicts: [] };
    return round.boards[player];
  });
}

/** @param {Board} board */
function scoreOf(board) {
  return board.ticked.length + board.extra;
}

/** @param {Name} entry */
function fitsSearch(entry) {
  const texts = [entry.name, entry.folded, ...(entry.aliases ?? [])];
  return texts.some((text) => bare(text).includes(bare(query)));
}

/** @param {Board[]} boards */
function outcome(boards) {
  const best = Math.max(...boards.map(scoreOf));
  const leaders = [...boards.keys()].filter((player) => scoreOf(boards[player]) === best).map(nameOf);
  if (best === 0) return say("boards.hint");
  return leaders.length === 1 ? say("boards.winner", best, leaders[0]) : say("boards.tie", best, list(leaders));
}

/**
 * @param {Board} board
 * @param {Name} answer
 */
function answerRow(board, answer) {
  const isTicked = board.ticked.includes(answer.name);
  const onclick = () => {
    const others = board.ticked.filter((name) => name !== answer.name);
    change(board, { ticked: isTicked ? others : [...others, answer.name] });
    selectSearch();
  };
  const aliases = answer.aliases && h("small", answer.aliases.join(" · "));
  return h("button.answer", { key: answer.name, "aria-pressed": isTicked, onclick }, h("span", answer.name, aliases));
}

// The list holds still under the finger, and the next letter starts a new search.
function selectSearch() {
  const field = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  if (!query) return;
  field.focus({ preventScroll: true });
  field.select();
}

/**
 * @param {Board} board
 * @param {Name[]} found
 */
function searchBox(board, found) {
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    query = target.value;
    redraw();
  };
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const exact = found.filter((answer) => bare(answer.name) === bare(query));
    const [answer, another] = exact.length > 0 ? exact : found;
    if (!query || !answer || another) return;
    query = "";
    event.target.reset();
    change(board, { ticked: [...new Set([...board.ticked, answer.name])] });
  };
  const label = say("boards.search");
  const field = { id: "search", type: "search", value: query, oninput, autocomplete: "off", spellcheck: "false" };
  return h("form", { onsubmit }, h("input", { ...field, placeholder: label, "aria-label": label }));
}

/** @param {Board} board */
function extras(board) {
  /** @param {number} step */
  const add = (step) => change(board, { extra: Math.max(0, board.extra + step) });
  return h(
    ".extra",
    h("span", say("boards.extra")),
    h("button.fewer", { onclick: () => add(-1), "aria-label": say("fewer"), "data-repeats": true }, "−"),
    h("strong", board.extra),
    h("button.more", { onclick: () => add(1), "aria-label": say("more"), "data-repeats": true }, "+"),
  );
}

/** @param {Scene} scene */
function scoring(scene) {
  const { data, card, round } = scene;
  const boards = boardsOf(scene);
  const current = Math.min(round.player, boards.length - 1);
  const found = (card.answers ?? []).filter(fitsSearch);
  const rejects = (card.rejects ?? []).filter(fitsSearch);
  const tabs = boards.map((board, player) => {
    const onclick = () => {
      clearSearch();
      change(round, { player });
    };
    const label = [h("span", nameOf(player)), h("strong", scoreOf(board))];
    return h("button.tab", { key: player, "aria-pressed": player === current, onclick }, label);
  });
  return [
    h(
      ".scores",
      h(".tabs", tabs),
      h("p.outcome", { role: "status" }, outcome(boards)),
      searchBox(boards[current], found),
    ),
    data.has_judge && typedBoard(card, boards[current], current),
    h(
      ".answers",
      found.map((answer) => answerRow(boards[current], answer)),
    ),
    found.length + rejects.length === 0 && h("p.hint", say("boards.none", query)),
    rejects.map((reject) => h("p.reject", h("strong", say("boards.not", reject.name)), " ", reject.why)),
    extras(boards[current]),
    card.note && h("p.note", card.note),
  ];
}

/** @param {Scene} scene */
export function listsRound(scene) {
  if (scene.round.shown) return scoring(scene);
  return [
    timer(scene, "write_seconds", say("timer.write")),
    h("p.hint", say("boards.wait")),
    h("button.gold.show", { onclick: () => change(scene.round, { shown: true }) }, say("boards.show")),
  ];
}
