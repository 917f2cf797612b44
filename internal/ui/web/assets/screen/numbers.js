// A round of numbers on the big screen: the question, the mat and the answer.
import { h } from "../shared/dom.js";
import { chip } from "../shared/parts.js";
import { after, beats, countdown } from "../shared/time.js";
import { MAT_RULE, amount, list } from "../shared/words.js";

const SCALES = [[12, "trillion"], [9, "billion"], [6, "million"]];

// "2.5 million" can be set far larger than 2,500,000. It is used only where it is exact.
function figures({ id, label = "" }) {
  const [zeros, word] = SCALES.find(([n]) => new RegExp(`^\\d{3,5}0{${n - 2}}$`).test(id)) ?? [];
  return word ? [String(Number(`${id}e-${zeros}`)), word] : [label];
}

function slot(game, { id, odds, writers = [], tokens = [], wins }, i) {
  const decided = game.reveal && after(beats(game).winner);
  const [digits, word] = figures(game.mat[i]);
  const width = writers.length ? Math.max(1, Math.min(digits.length, 11) / 6.5) : 0.8;
  const value = h(".value.fit", h("b", { class: !writers.length && "words" }, digits), word && h("small", word));
  return h("li.slot", { class: [!id && "empty", decided && (wins ? "wins" : "loses")], vars: { i, width } },
    h("p.odds", `${odds}:1`),
    id && h(".guess", value, writers.length > 0 && h("p.writers.fit", h("span", writers.length > 2 ? `${writers.length} players` : list(writers)))),
    id && h(".tokens.fit", tokens.map(({ player, stake }, n) =>
      h("span.token", { vars: { n } }, chip(player, true), stake && h("small", amount(stake))))),
    decided && wins && h("b.ribbon", "★ Wins"));
}

function answer(game) {
  const { reveal, card } = game;
  if (!after(beats(game).answer)) return h(".solution.fit", { key: "drum" }, h("small", "The answer is"), h("b.drum", "?"));
  return h(".solution.fit", h("small", "The answer is"), h("b", reveal.answer), card.unit && h("small", card.unit));
}

export function numbers(game) {
  const { card, reveal } = game;
  if (!game.mat) {
    return h(".felt",
      h("section.card.big.fit", h("p.category", card.category), h("h2", card.prompt), card.unit && h("p.tally", `Answer in ${card.unit}`)),
      h("aside", countdown(game), h(".news.fit", h("p", MAT_RULE))));
  }
  const remark = reveal ? after(beats(game).winner) && reveal.note : MAT_RULE;
  return h(".wagers",
    h(".question", h("section.card.fit", h("h2", card.prompt), remark && h("p.note", remark)), reveal ? answer(game) : countdown(game)),
    h("ol.felt.mat", game.mat.map((each, i) => slot(game, each, i))));
}
