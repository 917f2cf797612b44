// A box to try answers or a guess against the real judge.

import { h, redraw } from "../../../common/files/dom.js";
import { asRefusal, send } from "./server.js";

/** @import { Card, Verdict } from "./types.js" */

/** What is typed in one card's box. It is judged again whenever the card changes. */
export class Trial {
  #typed = "";
  #asked = "";
  /** @type {{summary: string, verdicts?: Verdict[] | null}} */
  #result = { summary: "" };

  /** @param {Card} card */
  view(card) {
    this.#judge(card);
    const isList = card.kind === "subject";
    const box = h("textarea", {
      rows: isList ? 2 : 1,
      spellcheck: "false",
      autocapitalize: "off",
      value: this.#typed,
      oninput: (event) => {
        this.#typed = event.target.value;
        redraw();
      },
      onkeydown: (event) => event.key === "Enter" && !isList && event.preventDefault(),
    });
    const calls = (this.#result.verdicts ?? []).flatMap((verdict) => verdict.parts ?? [verdict]);
    return h(
      ".trial",
      h("label.field", h("span", isList ? "Try answers, one a line" : "Try a guess"), box),
      h("div", { "aria-live": "polite" }, h("p.score", this.#result.summary), h("ul.verdicts", calls.map(callItem))),
    );
  }

  /** @param {Card} card */
  async #judge(card) {
    const asked = `${card.key} ${this.#typed}`;
    if (asked === this.#asked) return;
    this.#asked = asked;
    if (!this.#typed.trim()) {
      this.#result = { summary: "" };
      return;
    }
    const result = await send(`cards/${card.key}/try`, this.#typed)
      .then((response) => response.json())
      .catch((error) => ({ summary: asRefusal(error).message }));
    if (asked !== this.#asked) return;
    this.#result = result;
    redraw();
  }
}

/** @param {Verdict} call */
function callItem(call) {
  const answer = call.answer && call.answer !== call.input ? ` → ${call.answer}` : "";
  return h(
    "li",
    { class: call.counts ? "counts" : "misses" },
    h("b", `${call.counts ? "✓" : "✗"} ${call.verdict}${call.close ? ", close" : ""}`),
    h("span", call.input + answer),
    call.verdict !== "exact" && call.why && h("small", call.why),
  );
}
