// The host's review of the judge's verdicts, before the pot is paid.
import { move, option } from "../phone/act.js";
import { verdictLine } from "../phone/result.js";
import { h, redraw } from "../shared/dom.js";
import { chip, who } from "../shared/parts.js";
import { count } from "../shared/words.js";

// The entry that the host is allowing, while they say which answer it stands for.
let naming = "";

function whichAnswer(game, board, overrule) {
  const free = game.reveal.answers.filter((answer) => !board.verdicts.some((v) => v.counts && v.answer === answer));
  const allow = (event) => {
    naming = "";
    overrule(event.currentTarget.previousSibling.value);
  };
  return h(".row.naming",
    h("select", { "aria-label": "Count it as" }, h("option", { value: "" }, "An answer the card lacks"), free.map((answer) => h("option", { value: answer }, answer))),
    h("button.mint", { "data-do": "overrule", onclick: allow }, "Allow"));
}

function line(game, board, verdict) {
  const entry = board.verdicts.indexOf(verdict) + 1;
  const id = [game.id, game.step, board.player, entry].join();
  const overrule = (answer) => move(game, { do: "overrule", player: board.player, entry, counts: !verdict.counts, answer });
  if (naming === id) return verdictLine(verdict, whichAnswer(game, board, overrule));
  const flip = () => {
    if (verdict.counts || verdict.answer || verdict.near) return overrule();
    naming = id;
    redraw();
  };
  const label = verdict.counts ? "Refuse" : "Allow";
  return verdictLine(verdict, h("button", { "data-do": "overrule", "aria-label": `${label} ${verdict.input}`, onclick: flip }, label));
}

const reviewable = (game) => game.reveal?.boards?.filter((board) => option(game, "overrule")?.players.includes(board.player)) ?? [];

export function closeCalls(game) {
  const calls = reviewable(game).map((board) => ({ board, close: board.verdicts.filter((v) => v.close) })).filter(({ close }) => close.length);
  return calls.length > 0 && h("details.panel.calls",
    h("summary", `${count(calls.flatMap(({ close }) => close).length, "close call")} to look at`),
    calls.map(({ board, close }) => [h("h3", chip(board.player), who(board.player)), h("ul", close.map((verdict) => line(game, board, verdict)))]));
}

export function review(game) {
  const boards = reviewable(game);
  return boards.length > 0 && h("section.panel.review", h("h2", "Overrule any verdict"),
    h("div", boards.map((board) => h("details.person", { key: board.player, "data-board": board.player },
      h("summary", chip(board.player), who(board.player), h("b.tally", `${board.score} right`)),
      h("ul", board.verdicts.map((verdict) => line(game, board, verdict)))))));
}
