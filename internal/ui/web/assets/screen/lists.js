// A round of lists on the big screen.
import { h } from "../shared/dom.js";
import { who } from "../shared/parts.js";
import { countdown } from "../shared/time.js";
import { amount, outcome } from "../shared/words.js";
import { answers } from "./answers.js";

const LOG_LINES = 3;

function subject({ card, dealer, reveal }) {
  if (card.prompt) {
    return h("section.card.big.fit", { key: "face" },
      h("p.category", card.category), h("h2", card.prompt), h("p.tally", h("b", card.count), " to find"));
  }
  return h("section.card.big.back.fit", { key: "back" },
    h("p.category", "The category is"), h("h2", card.category),
    h("p.tally", reveal ? "The subject stays a secret" : ["Only ", who(dealer), " has seen the subject"]));
}

function aside(game) {
  const pot = h(".pot", h("small", "Pot"), h("b.fit", amount(game.pot)));
  if (game.timer) return h("aside", countdown(game), pot);
  const log = (game.log ?? []).map((event, i) => h("li", { key: i }, event.text)).slice(-LOG_LINES);
  return h("aside", pot, game.reveal
    ? h(".news.fit", h("p", "Everyone else folded."), h("p.call", outcome(game)))
    : h(".news.fit", h("ol", log), game.turn && h("p.call", who(game.turn), " to bet")));
}

export function lists(game) {
  return game.reveal?.answers ? answers(game) : h(".felt", subject(game), aside(game));
}
