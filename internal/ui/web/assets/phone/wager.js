// The mat on a phone, and placing tokens on it.
/** @import { Game, Own, Slot } from "../shared/state.js" */
import { h, say } from "../shared/common.js";
import { chip } from "../shared/parts.js";
import { timeLeft } from "../shared/time.js";
import { newID, post, unsent } from "./outbox.js";
import { author, isLockedIn, isOpen, lockButton, lockedIn, sentMark } from "./secrets.js";

/** @param {Game} game */
function unsentWagers(game) {
  return unsent(game).filter((item) => item.move.do === "wager");
}

/**
 * @param {Game} game
 * @param {Slot} slot
 */
function slotContent(game, { id, label, odds, by, pays, yours = 0 }) {
  const isOnItsWay = unsentWagers(game).some((item) => item.subject.startsWith(`${id} `));
  const tokens = Array.from({ length: yours }, () => chip(game.viewer.seat ?? "", say("wager.token")));
  return [
    h("span.odds", odds),
    h("span.value", h("b", label), h("small", [by, pays].filter(Boolean).join(" · "))),
    h("span.tokens", tokens, isOnItsWay && sentMark(false)),
  ];
}

/**
 * @param {Game} game
 * @param {Slot} slot
 */
function placeToken(game, { id, label = "" }) {
  // Every tap counts, so each is a subject of its own.
  post(game, { subject: `${id} ${newID()}`, move: { do: "wager" }, slot: id, label: say("wager.token-on", label) });
}

/**
 * The slots that hold a guess, with the viewer's tokens.
 * @param {Game} game
 * @param {boolean} [takesTokens]
 */
export function mat(game, takesTokens) {
  const slots = game.story.mat.filter((slot) => slot.id);
  const rows = slots.map((slot) => {
    const props = { "data-slot": slot.id, class: slot.yours && "held" };
    const button = { ...props, "data-repeats": true, disabled: !isOpen(game), onclick: () => placeToken(game, slot) };
    const content = slotContent(game, slot);
    return h("li", takesTokens ? h("button.slot", button, content) : h(".slot", props, content));
  });
  return rows.length > 0 && h("ol.mat", rows);
}

/**
 * @param {Game} game
 * @param {Own} own
 */
function postStakes(game, own) {
  const boxes = /** @type {NodeListOf<HTMLInputElement>} */ (document.getElementsByName("stake"));
  const stakes = [...boxes].map((box) => Number(box.value.replace(/\D/g, "")));
  const move = { do: "wager", slots: own.tokens.map((token) => token.slot), stakes };
  post(game, { subject: "stakes", move, label: say("wager.stakes-of", stakes.join(" + ")), isTyping: true });
}

/**
 * @param {Game} game
 * @param {Own} own
 */
function stakeFields(game, own) {
  const canStake = own.tokens.some((token) => token.max_stake > 0);
  if (!own.stake_left || !canStake) return null;
  const waiting = unsentWagers(game);
  const draft = /** @type {number[] | undefined} */ (waiting.at(-1)?.move.stakes);
  const fields = own.tokens.map((token, index) => {
    const input = h("input", {
      name: "stake",
      inputmode: "numeric",
      maxlength: 9,
      placeholder: "0",
      readonly: !isOpen(game) || waiting.some((item) => item.subject !== "stakes"),
      value: (draft?.[index] ?? token.stake) || "",
      oninput: () => postStakes(game, own),
    });
    return h("label.inline", { key: token.slot }, h("span", token.label, h("small", token.pays)), input);
  });
  return h("section.panel.stakes", h("p", say("wager.stake-left", own.stake_left.text)), fields);
}

/**
 * @param {Game} game
 * @param {Own} own
 */
function advice(game, own) {
  if (unsentWagers(game).length > 0) return h("b.late", say("not-sent"));
  if (timeLeft(game) === 0) return say("time-up");
  return [own.tokens.length === 0 && `${game.story.help} `, h("b", own.summary), author(game)];
}

/** @param {Game} game */
export function wager(game) {
  const { own } = game.story;
  if (!own) return mat(game);
  if (isLockedIn(game)) return [lockedIn(game), mat(game)];
  const pickUp = () =>
    post(game, { subject: "pick-up", move: { do: "wager", slots: [] }, label: say("wager.pick-up") });
  const pickUpProps = { "data-do": "pick-up", disabled: !isOpen(game) || own.tokens.length === 0, onclick: pickUp };
  return [
    h("p.aside.advice", { role: "status" }, advice(game, own)),
    mat(game, true),
    stakeFields(game, own),
    h(".row.foot", h("button", pickUpProps, say("wager.pick-up")), lockButton(game, own.tokens_left ? "" : "gold")),
  ];
}
