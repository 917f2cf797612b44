// Takes the guesses at a question, and lays them on the mat that the engine gave for so many.

import { h, redraw } from "../../common/files/dom.js";
import { list, say } from "../../common/files/say.js";
import { compare, echo, readDigits, written } from "./digits.js";
import { askJudge } from "./judge.js";
import { change, memory, save } from "./memory.js";
import { nameOf } from "./text.js";
import { timer } from "./timer.js";

/**
 * @typedef {import("./types.js").Scene} Scene
 * @typedef {import("./types.js").Slot & {value: string, writers: string[]}} LaidSlot
 */

let hasAllKeys = false;

/**
 * @param {Scene} scene
 * @param {number} player
 * @param {string} typed
 */
async function enter({ data, deck, card, round }, player, typed) {
  const guess = { typed, value: readDigits(typed, deck.decimal) };
  round.guesses[player] = guess;
  save();
  if (guess.value || !data.has_judge || !typed.trim()) return;
  const ruling = await askJudge(card, [typed]);
  change(guess, { value: ruling?.values?.[0] ?? "" });
}

/**
 * @param {Scene} scene
 * @param {number} player
 */
function guessField(scene, player) {
  const { deck, card, round } = scene;
  const { typed, value } = round.guesses[player] ?? { typed: "", value: "" };
  /** @param {{target: HTMLInputElement}} event */
  const oninput = ({ target }) => enter(scene, player, target.value);
  const isUnclear = typed.trim() && !value;
  const read = value && `= ${echo(value, deck.decimal, card)}`;
  const inputmode = hasAllKeys ? "text" : "decimal";
  return h(
    "label.guess",
    { key: player },
    h("span", nameOf(player)),
    h("input", { name: `guess${player}`, value: typed, oninput, inputmode, autocomplete: "off" }),
    h("small", { class: isUnclear && "problem" }, isUnclear ? say("guess.unclear") : read),
  );
}

/**
 * @param {Scene} scene
 * @returns {LaidSlot[]}
 */
function layMat({ data, round }) {
  const values = memory.players.map((_, player) => round.guesses[player]?.value ?? "");
  const sorted = values.filter(Boolean).sort(compare);
  const distinct = sorted.filter((value, i) => i === 0 || compare(value, sorted[i - 1]) !== 0);
  const slots = data.rules.mats[memory.mat][distinct.length - 1] ?? [];
  return slots.map((slot) => {
    const value = distinct[slot.rank - 1] ?? "";
    const wrote = [...values.keys()].filter(
      (player) => value && values[player] && compare(values[player], value) === 0,
    );
    return { ...slot, value, writers: wrote.map(nameOf) };
  });
}

/**
 * @param {LaidSlot[]} mat
 * @param {string} answer
 */
function winningSlot(mat, answer) {
  const notOver = mat.filter((slot) => slot.value && compare(slot.value, answer) <= 0);
  return notOver.at(-1) ?? mat[0];
}

/**
 * @param {Scene} scene
 * @param {LaidSlot} slot
 */
function labelOf({ deck, card }, slot) {
  if (slot.rank === 0) return say("mat.high");
  return slot.value && written(slot.value, deck, card.year);
}

/**
 * @param {Scene} scene
 * @param {LaidSlot | undefined} winning
 */
function reveal(scene, winning) {
  const { data, card } = scene;
  const isExact = winning?.value && compare(winning.value, card.value ?? "") === 0;
  const hasBonus = winning?.value && (isExact || memory.bonus === "winning");
  /** @param {HTMLElement} element */
  const mounted = (element) => element.scrollIntoView({ block: "nearest" });
  return h(
    ".card.reveal",
    { role: "status", mounted },
    h("p.value", card.shown),
    card.note && h("p", card.note),
    winning && h("p.outcome", say("mat.winner", labelOf(scene, winning), winning.odds)),
    h("p.pays", winning ? say("mat.pays", ...winning.pays) : say("mat.nothing")),
    hasBonus && h("p.bonus", say("mat.bonus", winning.writers.length, list(winning.writers), data.rules.bonus)),
  );
}

/** @param {Scene} scene */
export function numbersRound(scene) {
  const { card, round } = scene;
  const mat = layMat(scene);
  const winning = round.shown ? winningSlot(mat, card.value ?? "") : undefined;
  const unread = [...memory.players.keys()].filter(
    (player) => round.guesses[player]?.typed.trim() && !round.guesses[player].value,
  );
  const toggleKeys = () => {
    hasAllKeys = !hasAllKeys;
    redraw();
  };
  const slots = mat.map((slot) => {
    const content = [h("b", `${slot.odds}:1`), h("strong", labelOf(scene, slot)), h("span", list(slot.writers))];
    return h("li", { class: [slot === winning && "wins", slot.rank < 0 && "empty"] }, content);
  });
  return [
    timer(scene, "guess_seconds", say("timer.guess")),
    h("h2", say("guess.title")),
    memory.players.map((_, player) => guessField(scene, player)),
    h("label.check", h("input", { type: "checkbox", checked: hasAllKeys, onchange: toggleKeys }), say("guess.keys")),
    mat.length > 0 && [h("ol.mat", slots), !round.shown && timer(scene, "wager_seconds", say("timer.wager"))],
    unread.length > 0 && h("p.problem", say("guess.missing", list(unread.map(nameOf)))),
    round.shown && reveal(scene, winning),
    !round.shown && h("button.gold.show", { onclick: () => change(round, { shown: true }) }, say("mat.show")),
  ];
}
