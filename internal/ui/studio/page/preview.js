// The preview: every card of the deck, kept in step with its files.

import { h, mount, redraw } from "../../common/files/dom.js";
import { wear } from "../../common/files/look.js";
import { enlargedFace, faces } from "./shared/faces.js";
import { finder, found } from "./shared/finder.js";
import { problemList } from "./shared/parts.js";
import { follow } from "./shared/server.js";
import { Trial } from "./shared/trial.js";

/** @import { Card, Snapshot } from "./shared/types.js" */

/** @type {Snapshot | null} */
let state = null;
let isLive = true;
let jumpsToEdits = true;
let mustJump = false;
/** The slots of the cards that the last save changed. */
let edited = new Set();
/** @type {Map<string, Trial>} */
const trials = new Map();

/** @param {Snapshot | null} next */
function show(next) {
  isLive = next !== null;
  if (next) {
    const before = new Map(state?.cards.map((card) => [card.slot, card.content]));
    const changed = next.cards.filter((card) => before.size > 0 && before.get(card.slot) !== card.content);
    if (changed.length > 0) edited = new Set(changed.map((card) => card.slot));
    mustJump = changed.length > 0 && jumpsToEdits;
    state = next;
    document.title = `${next.stale ? "⚠ " : ""}${next.name} · antedeck preview`;
    wear({ color: next.color });
  }
  redraw();
}

function header() {
  const onchange = (/** @type {{target: HTMLInputElement}} */ event) => {
    jumpsToEdits = event.target.checked;
  };
  return h(
    "header.bar",
    h(".title", h("h1", state?.name || "antedeck preview"), h("p", { id: "summary", role: "status" }, state?.summary)),
    finder(() => scrollTo(0, 0)),
    h("label.tick", h("input", { id: "follow", type: "checkbox", checked: jumpsToEdits, onchange }), "Jump to edits"),
    h(
      "p.status",
      { id: "link", role: "status", class: !isLive && "lost" },
      isLive ? "Live" : "Stopped: run antedeck preview again",
    ),
  );
}

function trouble() {
  return h(
    "section",
    { id: "trouble", "aria-label": "Problems with the deck", tabindex: 0, hidden: !state?.problems.length },
    state?.stale && h("p.alarm", { role: "alert" }, "The deck cannot be read as saved. These are the last good cards."),
    problemList(state?.problems ?? null),
  );
}

/**
 * @param {Card} card
 * @param {Snapshot} state
 */
function article(card, state) {
  const trial = trials.get(card.slot) ?? new Trial();
  trials.set(card.slot, trial);
  const about = [card.where, ...(card.tags ?? []).map((tag) => `#${tag}`)].join("  ");
  return h(
    "article",
    { key: card.slot, "data-id": card.id, class: edited.has(card.slot) && "edited" },
    faces(card, state),
    h(".side", h("h2.id", card.id || "no id"), h("p.about", about), problemList(card.problems), trial.view(card)),
  );
}

/** @param {Snapshot} state */
function cards(state) {
  const { cards, more } = found(state, (card) => edited.has(card.slot));
  const why = state.cards.length > 0 ? "No card fits the filter." : "No cards yet. They appear here as you save them.";
  return h(
    "main",
    { class: state.stale && "stale" },
    cards.map((card) => article(card, state)),
    cards.length === 0 && h("p.empty", why),
    more,
  );
}

function jumpToEdit() {
  const box = mustJump && document.querySelector(".edited")?.getBoundingClientRect();
  const top = document.getElementById("top")?.offsetHeight ?? 0;
  mustJump = false;
  if (box && (box.top < top || box.bottom > innerHeight)) scrollBy(0, box.top - top - 24);
}

mount(
  () => [
    h("div", { id: "top" }, header(), trouble()),
    state && cards(state),
    enlargedFace((slot) => state?.cards.find((card) => card.slot === slot)),
  ],
  jumpToEdit,
);
follow(show);
