import { h } from "../../common/files/dom.js";
import { LANGUAGES, say } from "../../common/files/say.js";
import { change, memory, save } from "./memory.js";

/** @typedef {{target: HTMLInputElement}} FieldEvent */

const FEWEST_PLAYERS = 2;
const MOST_SECONDS = 3600;

/** @param {import("./types.js").Rules} rules */
function playerFields(rules) {
  const { players } = memory;
  const fields = players.map((name, player) => {
    /** @param {FieldEvent} event */
    const oninput = ({ target }) => {
      players[player] = target.value;
      save();
    };
    const label = say("player", player + 1);
    return h("input", { key: player, value: name, oninput, maxlength: 24, placeholder: label, "aria-label": label });
  });
  const isFull = players.length >= rules.most_players;
  const add = () => change(memory, { players: [...players, ""] });
  const remove = () => change(memory, { players: players.slice(0, -1) });
  return h(
    ".names",
    fields,
    h("button.remove", { onclick: remove, disabled: players.length <= FEWEST_PLAYERS }, say("settings.remove")),
    h("button.add", { onclick: add, disabled: isFull, "data-repeats": true }, say("settings.add")),
  );
}

/**
 * @param {string} label
 * @param {"language" | "mat" | "bonus"} key
 * @param {Record<string, string>} choices
 */
function chooser(label, key, choices) {
  /** @param {FieldEvent} event */
  const onchange = ({ target }) => change(memory, { [key]: target.value });
  const options = Object.entries(choices).map(([value, text]) => h("option", { key: value, value }, text));
  return h("label.setting", { key }, label, h("select", { name: key, value: memory[key], onchange }, options));
}

/**
 * @param {string} label
 * @param {"write_seconds" | "guess_seconds" | "wager_seconds"} name
 * @param {import("./types.js").Rules} rules
 */
function secondsField(label, name, rules) {
  /** @param {FieldEvent} event */
  const oninput = ({ target }) => change(memory.seconds, { [name]: target.validity.valid ? Number(target.value) : 0 });
  const value = memory.seconds[name] || rules[name];
  const field = h("input", { type: "number", min: 1, max: MOST_SECONDS, value, oninput });
  return h("label.setting", { key: name }, say("settings.seconds", label), field);
}

/** @param {import("./types.js").Rules} rules */
export function settings(rules) {
  return h(
    "details.settings",
    h("summary", say("settings")),
    playerFields(rules),
    secondsField(say("timer.write"), "write_seconds", rules),
    secondsField(say("timer.guess"), "guess_seconds", rules),
    secondsField(say("timer.wager"), "wager_seconds", rules),
    chooser(say("settings.mat"), "mat", { centered: say("settings.centered"), offset: say("settings.offset") }),
    chooser(say("settings.bonus"), "bonus", { exact: say("settings.exact"), winning: say("settings.winning") }),
    chooser(say("settings.language"), "language", { "": say("settings.deck"), ...LANGUAGES }),
  );
}
