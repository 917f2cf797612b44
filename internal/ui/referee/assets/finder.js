// Finds a card by its code, its id or the link in its QR code.

import { h, redraw } from "../../common/files/dom.js";
import { say } from "../../common/files/say.js";
import { bare } from "./text.js";

/** @typedef {import("./types.js").Card} Card */

const MOST_SHOWN = 8;
let query = "";

/** @param {string} link A whole link, or what follows its #. */
export function refIn(link) {
  const ref = link.slice(link.indexOf("#") + 1);
  try {
    return decodeURIComponent(ref);
  } catch {
    return ref;
  }
}

/**
 * Gives the cards that have exactly this name, or else those whose code or id starts with it.
 * @param {Card[]} cards
 * @param {string} name
 */
export function cardsNamed(cards, name) {
  const wanted = bare(name);
  if (!wanted) return { whole: [], partial: [] };
  const byRef = cards.filter((card) => card.ref.toLowerCase() === name.toLowerCase());
  /** @param {Card} card */
  const namesOf = (card) => [card.code, card.id, card.ref].map(bare);
  const whole = byRef.length > 0 ? byRef : cards.filter((card) => namesOf(card).includes(wanted));
  /** @param {Card} card */
  const startsSo = (card) => [card.code, card.id].some((text) => bare(text).startsWith(wanted));
  return { whole, partial: whole.length > 0 ? [] : cards.filter(startsSo) };
}

/** @param {Card} card */
function open(card) {
  query = "";
  location.hash = card.ref;
}

/**
 * @param {Card[]} cards
 * @param {string} missing What the link asked for, if the deck has no such card.
 */
export function finder(cards, missing) {
  const { whole, partial } = cardsNamed(cards, refIn(query.trim()));
  const found = [...whole, ...partial];
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (found.length === 1) open(found[0]);
  };
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => {
    query = target.value;
    redraw();
  };
  const unknown = query.trim() ? found.length === 0 && query : missing;
  return h(
    "form.finder",
    { onsubmit },
    h("label", { for: "find" }, say("find")),
    h("input.big", {
      id: "find",
      value: query,
      oninput,
      placeholder: "BDHM-472",
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      enterkeyhint: "go",
    }),
    h("p.hint", { role: "status" }, unknown ? say("find.none", unknown) : say("find.hint")),
    found.slice(0, MOST_SHOWN).map((card) => {
      // An id or a prompt would give away a card that is still to be played.
      const label = [h("strong", card.code), h("span", card.category)];
      return h("button.found", { type: "button", key: card.ref, onclick: () => open(card) }, label);
    }),
  );
}
