// Chooses which cards to list. The words are looked for by the server, as `antedeck search` does.

import { h, redraw } from "../../../common/files/dom.js";

/** @import { Card, Snapshot } from "./types.js" */

/** A page with more cards than this is slow to draw. */
const AT_ONCE = 1000;
const SORTS = { "": "All cards", subject: "Lists", question: "Numbers", problems: "With problems" };

let query = "";
let sort = "";
let limit = AT_ONCE;
let asked = "";
/** @type {string[] | null} */
let slots = null;

/** @param {string} version */
async function search(version) {
  const asking = `${version} ${query}`;
  if (asking === asked) return;
  asked = asking;
  if (!query.trim()) {
    slots = null;
    return;
  }
  const response = await fetch(`search?q=${encodeURIComponent(query)}`).catch(() => null);
  const reply = response?.ok ? await response.json() : slots;
  if (asking !== asked) return;
  slots = reply;
  redraw();
}

/** Whether the cards are not simply all of them, in the deck's order. */
export function isSearching() {
  return slots !== null;
}

/**
 * Gives the cards that fit, the best first, and a button for more if there are too many to draw.
 * @param {Snapshot} state
 * @param {(card: Card) => boolean} isPinned Keeps a card that fits in the list, however far down it is.
 */
export function found(state, isPinned) {
  search(state.version);
  const bySlot = new Map(state.cards.map((card) => [card.slot, card]));
  const matching = slots?.flatMap((slot) => bySlot.get(slot) ?? []) ?? state.cards;
  const fitting = matching.filter((card) => (sort === "problems" ? card.problems : !sort || sort === card.kind));
  const onclick = () => {
    limit += AT_ONCE;
    redraw();
  };
  return {
    cards: fitting.filter((card, i) => i < limit || isPinned(card)),
    more: fitting.length > limit && h("button.more", { type: "button", onclick }, "Show more cards"),
  };
}

/** @param {() => void} [changed] */
export function finder(changed) {
  const choose = (/** @type {string} */ newQuery, /** @type {string} */ newSort) => {
    [query, sort, limit] = [newQuery, newSort, AT_ONCE];
    changed?.();
    redraw();
  };
  return h(
    ".finder",
    { role: "search" },
    h("input", {
      id: "filter",
      type: "search",
      placeholder: "Find a card",
      "aria-label": "Find a card",
      autocomplete: "off",
      value: query,
      oninput: (event) => choose(event.target.value, sort),
    }),
    h(
      "select",
      { id: "show", "aria-label": "Which cards to show", value: sort, oninput: (e) => choose(query, e.target.value) },
      Object.entries(SORTS).map(([value, label]) => h("option", { value }, label)),
    ),
  );
}

document.addEventListener("keydown", (event) => {
  if (event.key !== "/" || /** @type {Element} */ (event.target).matches("input, textarea")) return;
  event.preventDefault();
  document.getElementById("filter")?.focus();
});
