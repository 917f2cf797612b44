// The reveal and the end of a game, on a phone.
/** @import { Child } from "../shared/common.js" */
/** @import { Board, Call, Ending, Game, Result, Reveal } from "../shared/state.js" */
import { h, say } from "../shared/common.js";
import { chip, net, who } from "../shared/parts.js";
import { isInSuspense } from "../shared/time.js";

/**
 * One judged answer, with why.
 * @param {Call} call
 * @param {Child} [more]
 */
export function callLine({ input, counts, why }, more) {
  const mark = { role: "img", "aria-label": counts ? say("counts") : say("does-not-count") };
  return h(
    "li.verdict",
    { class: counts ? "right" : "wrong" },
    h("b.mark", mark, counts ? "✓" : "✗"),
    h("span.said", h("bdi", input), h("small", why)),
    more,
  );
}

/** @param {Board} board */
export function boardSummary({ player, tally }) {
  return h("summary", chip(player), who(player), h("b.tally", tally));
}

/** @param {Result} result */
function working({ lines }) {
  const rows = lines.map(({ amount, reason }) => h("li", h("span", reason), net(amount)));
  return h("ul.working", rows);
}

/** @param {Reveal} reveal */
function outcome(reveal) {
  const own = reveal.results.find((result) => result.you);
  return h(
    "section.panel.centred.result",
    { role: "status", class: own && own.net.value > 0 && "won" },
    reveal.answer && [h("p", say("answer-is")), h("p.code", reveal.answer)],
    h("h2", reveal.headline),
    own && [h("p.own-net", h("small", say("your-round")), net(own.net)), working(own)],
    reveal.remarks.map((remark) => h("p.aside", remark)),
  );
}

/** @param {Reveal} reveal */
function othersResults({ results }) {
  const others = results.filter((result) => !result.you);
  const rows = others.map((result) => {
    const { player } = result;
    return h("li", h("h3", chip(player), who(player), net(result.net)), working(result));
  });
  return rows.length > 0 && h("details.panel.others", h("summary", say("who-won-what")), h("ul", rows));
}

/** @param {Game} game */
export function result(game) {
  const { reveal } = game.story;
  if (!reveal) return null;
  if (isInSuspense(game)) return h("section.panel.centred.suspense", h("h2", say("suspense")));
  const boards = reveal.boards.map((board) => {
    const props = { key: board.player, open: board.player === game.viewer.seat };
    const calls = board.calls.map((call) => callLine(call));
    return h("details.panel", props, boardSummary(board), h("ul", calls));
  });
  const missed = h("details.panel", h("summary", reveal.missed_title), h("p", reveal.missed.join(" · ")));
  return [
    outcome(reveal),
    reveal.note && h("p.aside", reveal.note),
    boards,
    reveal.missed.length > 0 && missed,
    othersResults(reveal),
  ];
}

/** @param {Ending} ending */
export function finale({ headline, remark, winners, yours, standings }) {
  const hasWon = standings.some(({ you, name }) => you && winners.includes(name));
  const rows = standings.map(({ name, place, stack }) => {
    return h("li", h("b.place", place), chip(name), who(name), h("span.money", { "data-stack": name }, stack.text));
  });
  const chips = winners.map((name) => chip(name));
  return [
    h(
      "section.card.centred.ending",
      { class: hasWon && "won" },
      h(".crowned", chips),
      h("h1", yours || headline),
      yours && h("p", headline),
      remark && h("p", remark),
    ),
    h("ol.seats.panel", rows),
  ];
}
