// The mat of numbers on the big screen, and the answer.
/** @import { Game, Reveal, Slot } from "../shared/state.js" */
import { h, say } from "../shared/common.js";
import { chip, picture } from "../shared/parts.js";
import { after, countdown, NUMBER_BEATS } from "../shared/time.js";

/** A slot is wider for a long number, up to this many characters. */
const WIDEST_LABEL = 11;
const USUAL_LABEL = 6.5;

/**
 * @param {Slot} slot
 * @param {number} index
 * @param {boolean} isDecided
 */
function slotView({ id, label = "", odds, by, tokens = [], wins }, index, isDecided) {
  const width = by ? Math.max(1, Math.min(label.length, WIDEST_LABEL) / USUAL_LABEL) : 0.9;
  const placed = tokens.map(({ player, stake }, order) => {
    return h("span.token", { vars: { order } }, chip(player, player), stake && h("small", stake));
  });
  const guess = [h(".value.fit", h("b", { class: !by && "words" }, label)), by && h("p.writers.fit", h("span", by))];
  return h(
    "li.slot",
    { class: [!id && "empty", isDecided && (wins ? "wins" : "loses")], vars: { index, width } },
    h("p.odds", odds),
    id && [h(".guess", guess), h(".tokens.fit", placed)],
    isDecided && wins && h("b.ribbon", "★"),
  );
}

/** @param {Reveal} reveal */
function solution({ answer }) {
  const isDue = after(NUMBER_BEATS.answer);
  const value = isDue ? h("b", answer) : h("b.drum", "?");
  return h(".solution.fit", { key: String(isDue) }, h("small", say("answer-is")), value);
}

/** @param {Game} game */
export function mat(game) {
  const { card, reveal, status } = game.story;
  const isDecided = reveal !== undefined && after(NUMBER_BEATS.winner);
  const remarks = isDecided && [h("b", reveal.headline), reveal.remarks.join(" "), reveal.note];
  const notes = (reveal ? remarks || [] : [status]).map((note) => note && h("span", note));
  const slots = game.story.mat.map((slot, index) => slotView(slot, index, isDecided));
  return h(
    ".wagers",
    h(
      ".question",
      picture(game),
      h("section.card.fit", h("h2", card?.prompt), h("p.note", notes)),
      reveal ? solution(reveal) : countdown(game),
    ),
    h("ol.felt.mat", slots),
  );
}
