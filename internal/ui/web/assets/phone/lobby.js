// A phone before the game starts.
import { h } from "../shared/dom.js";
import { chip, who } from "../shared/parts.js";
import { GAMES, count } from "../shared/words.js";
import { roomButton } from "./act.js";

const RULES = {
  lists: [
    "Everyone sees the category. Only the dealer sees the subject.",
    "Bet as in poker, or fold.",
    "List as many answers as you can. Wrong ones cost nothing.",
    "Bet again. The most right answers take the pot.",
  ],
  numbers: [
    "Everyone guesses the number in secret.",
    "Put two tokens on any guesses, yours or not.",
    "The closest guess that is not too high pays its odds.",
  ],
};

export function waiting({ you, next, host }) {
  if (host) return null;
  const seated = next.players.includes(you.name);
  return [
    you.name && h("section.card.centred",
      h("h1", seated ? "You’re in!" : "You’re watching"),
      h("p", seated ? "The host will start the game." : "The host can deal you in when a seat is free.")),
    next.players.length > 0 && h("ul.crowd", { "aria-label": "Players" }, next.players.map((name) => h("li", { key: name }, chip(name), who(name)))),
    h("section.panel",
      h("h2", `${GAMES[next.game].name}, ${count(next.rounds, "round")}`),
      h("ol.rules", RULES[next.game].map((rule) => h("li", rule)))),
    you.name && roomButton({ do: "leave" }, "Leave, or change my name", { style: "quiet" }),
  ];
}
