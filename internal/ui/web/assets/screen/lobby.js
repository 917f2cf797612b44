// The big screen before a game: how to join, and who has.
import { h } from "../shared/dom.js";
import { chip, logo, qr, who } from "../shared/parts.js";
import { GAMES, bare, count } from "../shared/words.js";

const STEPS = {
  lists: ["Bet on the category", "Name all you can", "Most right takes the pot"],
  numbers: ["Everyone guesses", "Bet on any guess", "Closest, not over, pays"],
};

export function lobby({ url, next, people }) {
  const watching = people.filter((person) => !next.players.includes(person.name)).length;
  const free = Array.from({ length: next.seats - next.players.length }, () => h("li.free", h("span.chip"), "Free seat"));
  return h("main.lobby",
    h("section.join.card", h("h2", "Scan to play"), qr(url), h("p", "or type this in your browser"), h("p.address.fit", bare(url))),
    h("section.welcome",
      h("h1", logo()),
      h("p.pitch", h("b", GAMES[next.game].name), ` · ${count(next.rounds, "round")}`, watching > 0 && ` · ${watching} watching`),
      h("ol.steps", STEPS[next.game].map((step) => h("li", step))),
      h("ul.players", next.players.map((name) => h("li", { key: name }, chip(name), h(".fit", who(name)))), free)),
    h("p.hint", "Hosting? Open the ", h("b", "Host’s page"), " link that ", h("b", "antedeck serve"), " printed in your terminal. Press ", h("b", "F"), " here for full screen."));
}
