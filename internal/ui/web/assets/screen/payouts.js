// The last beat of a reveal on the big screen: what each seat won or lost, and why.
/** @import { Game, Result, Reveal } from "../shared/state.js" */
import { h, redrawIn, say } from "../shared/common.js";
import { chip, net, who } from "../shared/parts.js";
import { resultBeat, scene } from "../shared/time.js";

/** How long the answers or the mat stay up alone, in ms. After that the two take turns. */
const TURN_MS = 7000;

/**
 * @param {Game} game
 * @param {Reveal} reveal
 */
export function isTurnOfPayouts(game, reveal) {
  if (reveal.results.every((result) => result.lines.length === 0)) return false;
  const start = resultBeat(game);
  const since = performance.now() - scene.seen - start;
  const turn = Math.max(0, Math.floor(since / TURN_MS));
  redrawIn((turn + 1) * TURN_MS - since);
  return turn % 2 === 1;
}

/** @param {Result} result */
function receipt({ player, lines, net: total }) {
  const rows = lines.map(({ amount, reason }) => h("p", h("span", reason), net(amount)));
  return h("li.card", h("h3", chip(player), who(player), net(total)), rows);
}

/** @param {Reveal} reveal */
export function payouts(reveal) {
  const receipts = reveal.results.filter((result) => result.lines.length > 0).map(receipt);
  const columns = receipts.length > 3 ? Math.ceil(receipts.length / 2) : receipts.length;
  const remarks = reveal.remarks.map((remark) => h("span", remark));
  return h(
    ".felt.answers.payouts",
    h(
      ".title",
      h("h2.fit", h("span", reveal.answer ?? say("who-won-what"))),
      h("p.headline.fit", h("span", reveal.headline)),
    ),
    h("ul.receipts.fit", { vars: { columns } }, receipts),
    remarks.length > 0 && h("p.footnote.fit", remarks),
  );
}
