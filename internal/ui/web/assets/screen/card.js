// The card on the felt, with the timer, the pot and the news beside it.
/** @import { Card, Game } from "../shared/state.js" */
import { h, say } from "../shared/common.js";
import { categoryColor, picture } from "../shared/parts.js";
import { countdown } from "../shared/time.js";

const NEWS_LINES = 3;

/**
 * @param {Game} game
 * @param {Card} card
 */
function bigCard(game, { category, prompt, detail, secret }) {
  const vars = categoryColor(game);
  if (!prompt) {
    const back = [h("p.category", say("category-is")), h("h2", category), h("p.detail", secret)];
    return h("section.card.big.back", { vars }, h(".text.fit", back));
  }
  const face = [h("p.category", category), h("h2", prompt), detail && h("p.detail", detail)];
  return h("section.card.big", { vars }, picture(game), h(".text.fit", face));
}

/** @param {Game} game */
function beside(game) {
  const { pot, news, status, reveal } = game.story;
  // While boards are written, the bets are old news.
  const latest = game.phase === "write" ? [] : news.slice(-NEWS_LINES);
  const lines = (reveal?.remarks ?? latest).map((line) => h("li", { key: line }, line));
  return h(
    ".beside",
    countdown(game),
    pot && h(".pot", h("small", say("pot")), h("b.fit", pot.text)),
    h(".news.fit", h("ol", lines), h("p.call", reveal?.headline ?? status)),
  );
}

/** @param {Game} game */
export function cardOnFelt(game) {
  const { card } = game.story;
  return h(".felt", card && bigCard(game, card), beside(game));
}
