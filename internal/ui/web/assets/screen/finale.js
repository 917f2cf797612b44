// The end of a game: the winner, and each player's rounds.
import { h } from "../shared/dom.js";
import { chip, money, standings, who } from "../shared/parts.js";
import { GAMES, amount, ordinal, signed, wins } from "../shared/words.js";

const MOST_ROUNDS = 7;
const CONFETTI = 36;

function confetti() {
  const piece = (_, i) => h("i", { class: `seat-${i % 7}`, vars: { x: (i * 37) % 100, delay: ((i * 53) % 40) / 10 } });
  return h(".confetti", { "aria-hidden": true }, Array.from({ length: CONFETTI }, piece));
}

export function finale(game) {
  const ranked = standings(game);
  const rounds = game.ledger.filter((round) => !round.voided).slice(-MOST_ROUNDS);
  const row = (seat) => h("tr", { class: seat.place === 1 && "first", vars: { i: ranked.length - seat.place } },
    h("td.place", ordinal(seat.place)),
    h("th", { scope: "row" }, h("span", chip(seat.name), who(seat.name))),
    rounds.map((round) => h("td.change", signed(round.change[seat.index]))),
    h("td.total", money(seat.chips)));
  return h("main.finale",
    confetti(),
    h("section.winner",
      h(".crowned.fit", game.winners.map((name) => chip(name))),
      h("h2.fit", h("span", `${wins(game.winners)}!`)),
      h("p", `with ${amount(ranked[0].chips)} ${GAMES[game.game].money}`)),
    h("section.ledger.fit", h("table",
      h("thead", h("tr", h("td"), h("td"), rounds.map((round) => h("th.change", `R${round.number}`)), h("th.total", "Total"))),
      h("tbody", ranked.map(row)))));
}
