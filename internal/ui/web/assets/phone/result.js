// The reveal on a phone. It keeps time with the big screen, so that nobody calls out the result early.
import { h } from "../shared/dom.js";
import { chip, payoutsOf, total, who } from "../shared/parts.js";
import { after, beats } from "../shared/time.js";
import { outcome, sentence, signed } from "../shared/words.js";

function reason({ verdict, answer, near, why, counts, overruled }) {
  if (overruled) return counts ? `Allowed by the host${answer ? `, as ${answer}` : ""}` : "Refused by the host";
  if (counts) return verdict === "exact" ? "" : `Taken as ${answer}`;
  if (verdict === "duplicate") return answer ? `${answer} is already counted` : "Already on the board";
  return sentence(why || (near ? `close to ${near}` : "not on the card")).slice(0, -1);
}

/** One judged entry, with why. */
export function verdictLine(verdict, ...more) {
  return h("li.verdict", { class: verdict.counts ? "right" : "wrong" },
    h("b.mark", { role: "img", "aria-label": verdict.counts ? "Counts" : "Does not count" }, verdict.counts ? "✓" : "✗"),
    h("span.said", verdict.input, h("small", reason(verdict))), more);
}

function boards({ reveal, viewer }) {
  const ranked = [...(reveal.boards ?? [])].sort((a, b) => (b.player === viewer.seat) - (a.player === viewer.seat) || b.score - a.score);
  return ranked.map(({ player, score, verdicts }) => h("details.panel", { key: player, open: player === viewer.seat },
    h("summary", chip(player), who(player), h("b.tally", `${score} right`)),
    h("ul", verdicts.map((verdict) => verdictLine(verdict)))));
}

export function result(game) {
  const { reveal, viewer, card } = game;
  if (!after(beats(game).result)) return h("section.panel.centred.suspense", h("h2", "Eyes on the big screen…"));
  const own = viewer.seat ? payoutsOf(game, viewer.seat) : [];
  const winning = game.mat?.find((slot) => slot.wins);
  const rest = reveal.by_folds ? reveal.answers : reveal.missed;
  return [
    h("section.panel.centred.result", { role: "status", class: total(own) > 0 && "won" },
      reveal.answer && [h("p", "The answer is"), h("p.code", reveal.answer, card.unit && h("small", ` ${card.unit}`))],
      winning && h("p", "Winning slot: ", h("b", winning.label)),
      own.length > 0 ? [h("p.gain", signed(total(own))), own.map((payout) => h("small", payout.sum))] : viewer.seat && h("p", "Nothing for you this time."),
      h("h2", outcome(game))),
    reveal.note && h("p.aside", reveal.note),
    boards(game),
    rest && h("details.panel", h("summary", reveal.by_folds ? "The answers" : "Nobody named", h("b.tally", rest.length)), h("p", rest.join(" · "))),
  ];
}
