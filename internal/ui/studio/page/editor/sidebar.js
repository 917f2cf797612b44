// The list of cards, with the ways to add and reorder them.

import { h } from "../../../common/files/dom.js";
import { finder, found, isSearching } from "../shared/finder.js";
import { button, focusSoon } from "./controls.js";
import { cardOf, desk, HEADER, moveCard, open, show, startCard } from "./desk.js";

/** @import { Props, View } from "../../../common/files/dom.js" */
/** @import { Card, Problem, Section, Snapshot } from "../shared/types.js" */

const SECTIONS = { subjects: "List cards", questions: "Number cards" };

/** The rules whose warnings about the whole deck stand beside a field of its name and look. */
const HEADER_RULES = ["language", "coarse-picture", "unprintable", "too-long"];

/** @type {Card | null} */
let dragged = null;

/** @param {Section} section */
export async function newCard(section) {
  await startCard(section);
  focusSoon("field-prompt");
}

/**
 * @param {Card} card
 * @returns {Props}
 */
function dragging(card) {
  const canLand = () =>
    dragged?.ref.file === card.ref.file && dragged.kind === card.kind && dragged !== card && !isSearching();
  return {
    draggable: "true",
    ondragstart: (event) => {
      dragged = card;
      event.dataTransfer.setData("text/plain", card.prompt);
    },
    ondragover: (event) => canLand() && event.preventDefault(),
    ondrop: (event) => {
      event.preventDefault();
      if (dragged && canLand()) moveCard(dragged, card);
    },
    ondragend: () => {
      dragged = null;
    },
  };
}

/** @param {Problem} problem One that is about no card. */
export function isAboutHeader({ rule }) {
  return HEADER_RULES.includes(rule);
}

/** @param {{problems?: Problem[] | null}} card */
function mark({ problems }) {
  if (!problems?.length) return null;
  const severity = problems.some((problem) => problem.severity === "error") ? "error" : "warning";
  return h("span.mark", { class: severity, role: "img", "aria-label": `has a problem (${severity})` }, "!");
}

/** @param {Card} [card] Left out for a card that is not in the list yet. */
function currentRow(card) {
  const prompt = desk.sheet?.values.prompt ?? card?.prompt;
  const mounted = (/** @type {Element} */ row) => queueMicrotask(() => row.scrollIntoView({ block: "nearest" }));
  return h(
    "button.row",
    { type: "button", "aria-current": true, onclick: () => show(desk.sheet) },
    h("span.words", { key: desk.sheet?.uid, mounted }, h("span", prompt || "New card"), h("small", card?.category)),
    card && mark(card),
  );
}

/**
 * @param {Card} card
 * @param {View} row
 */
function itemOf(card, row) {
  return h("li", { key: card.slot, "data-id": card.id, ...dragging(card) }, row);
}

/** Typing redraws the page, and should not have to describe every card again. @type {WeakMap<Card, View>} */
const items = new WeakMap();

/** @param {Card} card */
function otherItem(card) {
  const kept = items.get(card);
  if (kept) return kept;
  const words = h("span.words", h("span", card.prompt || card.id || "New card"), h("small", card.category));
  const item = itemOf(card, h("button.row", { type: "button", onclick: () => open(card.ref) }, words, mark(card)));
  items.set(card, item);
  return item;
}

/** @param {Snapshot} state */
function cardLists(state) {
  const current = cardOf(desk.sheet);
  const { cards, more } = found(state, (card) => card === current);
  const item = (/** @type {Card} */ card) => (card === current ? itemOf(card, currentRow(card)) : otherItem(card));
  const list = (/** @type {[string, string]} */ [section, title]) => {
    const rows = cards.filter((card) => card.ref.section === section).map(item);
    if (!current && desk.sheet?.ref.section === section) rows.push(h("li", currentRow()));
    return rows.length > 0 && h("section", { key: section }, h("h2", title), h("ul", rows));
  };
  const lists = isSearching() ? h("ul", cards.map(item)) : Object.entries(SECTIONS).map(list);
  return h(".cards", lists, cards.length === 0 && state.cards.length > 0 && h("p", "No card fits."), more);
}

/** @param {Snapshot} state */
function headerRow(state) {
  const isCurrent = desk.sheet?.ref.section === "deck";
  const onclick = () => (isCurrent ? show(desk.sheet) : open(HEADER));
  return h(
    "button.row",
    { id: "deck", type: "button", "aria-current": isCurrent, onclick },
    h("span.words", "Name and look"),
    mark({ problems: state.problems.filter(isAboutHeader) }),
  );
}

/** @param {Snapshot} state */
export function sidebar(state) {
  return h(
    "nav",
    { "aria-label": "Cards" },
    headerRow(state),
    h(
      ".new",
      button("+ List card", () => newCard("subjects"), { id: "new-list" }),
      button("+ Number card", () => newCard("questions"), { id: "new-number" }),
    ),
    state.cards.length > 0 && finder(),
    cardLists(state),
  );
}
