// The host's choices for the next game. Each is saved as it is made.
/** @import { Choices, GameKind, Host, HostState } from "../shared/state.js" */
import { command } from "../phone/act.js";
import { h, say } from "../shared/common.js";
import { link } from "../shared/link.js";
import { gameName } from "../shared/parts.js";

/** @typedef {{target: HTMLInputElement}} Change */

/** The server takes the choices whole, so each change waits for the last one's answer. */
let saving = Promise.resolve(true);

/** @param {(choices: Choices) => Partial<Choices>} change */
function choose(change) {
  saving = saving.then(() => {
    const choices = link.state?.host?.choices;
    return choices ? command({ do: "choose", choices: { ...choices, ...change(choices) } }) : false;
  });
}

/** @param {keyof Choices} name */
function setsChoice(name) {
  return (/** @type {unknown} */ value) => choose(() => ({ [name]: value }));
}

/** @param {string} name */
function setsSetting(name) {
  /** @param {string | number | boolean} value */
  return (value) => choose(({ settings }) => ({ settings: { ...settings, [name]: value } }));
}

/**
 * @param {string} name
 * @param {string} label
 * @param {unknown} isOn
 * @param {(isOn: boolean) => void} change
 */
function tick(name, label, isOn, change) {
  const onchange = (/** @type {Change} */ { target }) => change(target.checked);
  return h("label.tick", h("input", { type: "checkbox", name, checked: Boolean(isOn), onchange }), h("span", label));
}

/**
 * @param {string} label
 * @param {unknown} value
 * @param {string[][]} options Each is a value and its label.
 * @param {(value: string) => void} change
 */
function menu(label, value, options, change) {
  const onchange = (/** @type {Change} */ { target }) => change(target.value);
  const items = options.map(([id, text]) => h("option", { value: id }, text));
  return h("label.inline", { key: label }, label, h("select", { value: String(value), onchange }, items));
}

/**
 * @param {string} label
 * @param {string} name
 * @param {Choices} choices
 */
function number(label, name, { settings }) {
  const save = setsSetting(name);
  const onchange = (/** @type {Change} */ { target }) => target.reportValidity() && save(target.valueAsNumber);
  const value = String(settings[name] ?? "");
  const input = h("input", { type: "number", inputmode: "numeric", name, min: 1, required: true, value, onchange });
  return h("label.inline", { key: name }, label, input);
}

/**
 * Whether the game waits for the host.
 * @param {Choices} choices
 */
export function pace({ run_on: runsOn, hold_timer: holdsTimer }) {
  return [
    tick("run_on", say("setup.run-on"), runsOn, setsChoice("run_on")),
    !runsOn && tick("hold_timer", say("setup.hold-timer"), holdsTimer, setsChoice("hold_timer")),
  ];
}

/** @param {HostState} state */
function bots({ next, people, host }) {
  const humans = people.map((person) => person.team || person.name);
  const seated = next.players.filter((name) => !humans.includes(name)).length;
  const setBots = setsChoice("bots");
  const fewer = { "data-do": "fewer-bots", "aria-label": say("setup.fewer-bots"), disabled: seated === 0 };
  const more = { "data-do": "more-bots", "aria-label": say("setup.more-bots") };
  const isFull = next.players.length >= next.seats;
  const levels = [
    ["easy", say("setup.easy")],
    ["normal", say("setup.normal")],
    ["hard", say("setup.hard")],
  ];
  const stepper = h(
    ".stepper",
    h("button", { ...fewer, "data-repeats": true, onclick: () => setBots(seated - 1) }, "−"),
    h("output", seated),
    h("button", { ...more, "data-repeats": true, disabled: isFull, onclick: () => setBots(seated + 1) }, "+"),
  );
  return [
    h(".inline", say("setup.bots"), stepper),
    seated > 0 && menu(say("setup.level"), host.choices.level, levels, setsChoice("level")),
  ];
}

/**
 * @param {string} id
 * @param {boolean} isOn
 */
function chooseDeck(id, isOn) {
  choose(({ decks }) => {
    const others = (decks ?? []).filter((other) => other !== id);
    return { decks: isOn ? [...others, id] : others };
  });
}

/** @param {Host} host */
function cards({ choices, decks, tags }) {
  const ticks = decks.map(({ id, name, subjects, questions }) => {
    const label = say("setup.deck", choices.game === "lists" ? subjects : questions, name);
    return tick("deck", label, choices.decks?.includes(id), (isOn) => chooseDeck(id, isOn));
  });
  const topics = [["", say("setup.any-topic")], ...(tags ?? []).map((tag) => [tag, tag])];
  return [
    h("fieldset", h("legend", say("setup.decks")), ticks),
    tags && menu(say("setup.topic"), choices.tag, topics, setsChoice("tag")),
  ];
}

/** @param {Choices} choices */
function rules(choices) {
  const { game, settings } = choices;
  if (game === "lists") {
    return [number(say("setup.chips"), "chips", choices), number(say("setup.write"), "write_seconds", choices)];
  }
  const mats = [
    ["centered", say("setup.centered")],
    ["offset", say("setup.offset")],
  ];
  const bonuses = [
    ["exact", say("setup.exact")],
    ["winning", say("setup.winning")],
  ];
  return [
    number(say("setup.guess"), "guess_seconds", choices),
    number(say("setup.wager"), "wager_seconds", choices),
    menu(say("setup.mat"), settings.mat ?? "centered", mats, setsSetting("mat")),
    menu(say("setup.bonus"), settings.bonus ?? "exact", bonuses, setsSetting("bonus")),
    tick("stakes", say("setup.stakes"), settings.stakes, setsSetting("stakes")),
  ];
}

/**
 * @param {GameKind} game
 * @param {string} pitch
 * @param {Choices} choices
 */
function gameButton(game, pitch, choices) {
  const isChosen = game === choices.game;
  const props = { "data-game": game, "aria-pressed": isChosen, onclick: () => choose(() => ({ game })) };
  return h("button.pick.game", props, h("b", isChosen && "✓ ", gameName(game)), h("small", pitch));
}

/** @param {HostState} state */
export function setup(state) {
  const { choices } = state.host;
  return h(
    "section.panel.setup",
    h("h2", say("setup")),
    h(".row", gameButton("lists", say("lists.pitch"), choices), gameButton("numbers", say("numbers.pitch"), choices)),
    bots(state),
    number(say("setup.rounds"), "rounds", choices),
    pace(choices),
    h("details", h("summary", say("setup.more")), h(".stack", cards(state.host), rules(choices))),
  );
}
