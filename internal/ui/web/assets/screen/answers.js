// The reveal of lists: the card's answers turn over one by one, with who named each.
import { h } from "../shared/dom.js";
import { chip } from "../shared/parts.js";
import { after, beats } from "../shared/time.js";
import { outcome } from "../shared/words.js";

const MOST_TILES = 72;
const MOST_WRONG = 8;

// Every answer with its finders, then whatever the host allowed that the card lacks.
function tiles({ answers, boards = [] }) {
  const named = new Map(answers.map((answer) => [answer, []]));
  for (const { player, verdicts } of boards) {
    for (const verdict of verdicts.filter((v) => v.counts)) {
      const name = verdict.answer || `${verdict.input} (allowed)`;
      named.set(name, [...(named.get(name) ?? []), player]);
    }
  }
  const all = [...named].map(([name, players]) => ({ name, players }));
  // Of a very long list, what was found comes first.
  return all.length > MOST_TILES ? all.sort((a, b) => !a.players.length - !b.players.length) : all;
}

const isTurned = (game, i) => after(Math.min(beats(game).answerAt(i), beats(game).result));

export function scoreSoFar(game, board) {
  if (after(beats(game).result)) return board.score;
  return tiles(game.reveal).filter((tile, i) => isTurned(game, i) && tile.players.includes(board.player)).length;
}

function footnote({ boards = [], note }, unshown) {
  const wrong = boards.flatMap((board) => board.verdicts.filter((v) => !v.counts && v.verdict !== "duplicate").map((v) => v.input));
  const some = [...new Set(wrong)].slice(0, MOST_WRONG).map((text) => (text.length > 30 ? `${text.slice(0, 30)}…` : text));
  return [
    unshown > 0 && h("span", `And ${unshown} more.`),
    some.length > 0 && h("span", h("b", "✗ Not counted: "), some.join(" · ")),
    note && h("span", note),
  ];
}

function finders({ boards = [] }, players) {
  if (players.length > 2 && players.length === boards.length) return h("b.everyone", "All");
  return h("span.finders", players.map((player) => chip(player, true)));
}

export function answers(game) {
  const all = tiles(game.reveal);
  const shown = all.slice(0, MOST_TILES);
  const columns = 2 + [6, 15, 28, 55].filter((most) => shown.length > most).length;
  const ended = after(beats(game).result);
  return h(".felt.answers",
    h(".title", h("h2.fit", h("span", game.card.prompt)), h("p.verdict.fit", { class: !ended && "waits" }, h("span", outcome(game)))),
    h("ol.tiles.fit", { vars: { columns, rows: Math.ceil(shown.length / columns) } }, shown.map(({ name, players }, i) =>
      h("li", { class: !isTurned(game, i) ? "face-down" : players.length || game.reveal.by_folds ? "found" : "missed" },
        h("span", name), finders(game.reveal, players)))),
    h("p.footnote.fit", { class: !ended && "waits" }, footnote(game.reveal, all.length - shown.length)));
}
