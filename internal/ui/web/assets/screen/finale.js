// The end of a game, and of the night.
/** @import { Ending, State } from "../shared/state.js" */
import { h, list, say } from "../shared/common.js";
import { chip, who } from "../shared/parts.js";
import { nightStandings } from "../shared/standings.js";

const MOST_ROUNDS = 7;
const CONFETTI = 36;

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, index) => {
    const vars = { x: (index * 37) % 100, delay: ((index * 53) % 40) / 10 };
    return h("i", { class: `seat-${index % 7}`, vars });
  });
  return h(".confetti", { "aria-hidden": true }, pieces);
}

/**
 * @param {Ending} ending
 * @param {string} wealth The heading for the totals.
 */
function ledger({ rounds, standings }, wealth) {
  const headings = rounds.slice(-MOST_ROUNDS).map((round) => h("th.change", round));
  const rows = standings.map(({ name, rank, place, changes, stack }) =>
    h(
      "tr",
      { class: rank === 1 && "first", vars: { order: standings.length - rank } },
      h("td.place", place),
      h("th", { scope: "row" }, h("span", chip(name), who(name))),
      changes.slice(-MOST_ROUNDS).map((change) => h("td.change", change.text)),
      h("td.total", h("span.money", { "data-stack": name }, stack.text)),
    ),
  );
  const head = h("tr", h("td"), h("td"), headings, h("th.total", wealth));
  return h("section.ledger.fit", h("table", h("thead", head), h("tbody", rows)));
}

/**
 * @param {State} state
 * @param {Ending} ending
 */
export function finale({ game, night }, ending) {
  const chips = ending.winners.map((name) => chip(name));
  const leaders = night.standings.filter((each) => each.rank === 1).map((each) => each.name);
  return h(
    "main.finale",
    confetti(),
    h(
      "section.winner",
      h(".crowned.fit", chips),
      h("h2.fit", h("span", ending.headline)),
      h("p.fit", ending.remark, night.games.length > 1 && h("span", say("night.leaders", list(leaders)))),
    ),
    ledger(ending, game?.story.wealth ?? ""),
  );
}

/**
 * @param {State} state
 * @param {string[]} names
 */
export function crowning(state, names) {
  return h(
    "main.finale.crowning",
    confetti(),
    h("section.winner", h("span.crown"), h("p", say("night.winners", names.length)), h("h2.fit", list(names))),
    h("section.table.fit", nightStandings(state)),
  );
}
