// The mat on a phone, and placing tokens on it.
import { h } from "../shared/dom.js";
import { chip } from "../shared/parts.js";
import { timeLeft } from "../shared/time.js";
import { amount, list, sentence } from "../shared/words.js";
import { moveButton, option } from "./act.js";
import { draftFor, edit } from "./draft.js";

const TOKENS = 2;

const WAGER = {
  empty: { slots: [], stakes: [] },
  adopt: ({ slots = [], stakes = [] }) => ({ slots, stakes }),
  move: ({ slots, stakes }) => ({ do: "wager", slots, stakes }),
};

/** The slots that hold a guess, with the viewer's tokens. With place, each is a button. */
export function mat(game, slots = [], place) {
  return h("ol.mat", game.mat.filter((slot) => slot.id).map(({ id, label, odds, writers }) => {
    const tokens = slots.filter((slot) => slot === id);
    return h("li", h(place ? "button.slot" : ".slot", { "data-slot": id, class: tokens.length > 0 && "held", onclick: () => place?.(id) },
      h("span.odds", `${odds}:1`),
      h("span.value", h("b", label), writers && h("small", list(writers))),
      tokens.length > 0 && h("span.tokens", { role: "img", "aria-label": `${tokens.length} of your tokens` }, tokens.map(() => chip(game.viewer.seat)))));
  }));
}

function stakeFields(game, draft, most) {
  const stake = (i) => (event) => {
    const stakes = draft.value.slots.map((_, n) => (n === i ? Math.max(0, Math.floor(event.target.valueAsNumber) || 0) : (draft.value.stakes[n] ?? 0)));
    edit({ stakes }, { typing: true });
  };
  return h("section.panel", h("p", `Raise the stakes with up to ${amount(most)} in all. A losing stake is gone.`),
    draft.value.slots.map((id, i) => h("label.inline", `Under token ${i + 1}, on ${game.mat.find((slot) => slot.id === id)?.label}`,
      h("input", { type: "number", inputmode: "numeric", min: 0, max: most, placeholder: "0", value: draft.value.stakes[i] || "", oninput: stake(i) }))));
}

export function wager(game) {
  const draft = draftFor(game, WAGER);
  const { slots } = draft.value;
  const { max } = option(game, "wager");
  const ended = timeLeft(game) === 0;
  // With both tokens down, a tap moves the one that was placed first.
  const place = (id) => edit({
    slots: [...draft.value.slots, id].slice(-TOKENS),
    stakes: [...draft.value.slots.map((_, i) => draft.value.stakes[i] ?? 0), 0].slice(-TOKENS),
  });
  const advice = ["Tap the closest guess that is not too high.", "One more token: same guess, or another.", "Both placed. Tap again to move one."];
  return [
    h("p.aside.advice", { role: "status" }, ended ? "Time’s up!" : advice[slots.length]),
    mat(game, slots, ended ? null : place),
    max > 0 && slots.length > 0 && !ended && stakeFields(game, draft, max),
    draft.error && h("p.error", { role: "alert" }, sentence(draft.error)),
    slots.length > 0 && h(".row.foot",
      h("button", { disabled: ended, onclick: () => edit(WAGER.empty) }, "Pick up"),
      moveButton(game, { do: "done" }, "Lock it in", { style: slots.length === TOKENS && "gold" })),
  ];
}
