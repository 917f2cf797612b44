// The host's choices for the next game. Each is saved as it is made.
import { command } from "../phone/act.js";
import { h } from "../shared/dom.js";
import { link } from "../shared/link.js";
import { GAMES, count } from "../shared/words.js";

const choose = (change) => command(() => {
  const { choices } = link.state.host;
  return { do: "choose", choices: { ...choices, ...change(choices) } };
});
const set = (name) => (value) => choose(() => ({ [name]: value }));
const setting = (name) => (value) => choose(({ settings }) => ({ settings: { ...settings, [name]: value } }));

function tick(label, checked, change) {
  return h("label.tick", h("input", { type: "checkbox", checked, onchange: (event) => change(event.target.checked) }), h("span", label));
}

function menu(label, value, options, change) {
  return h("label.inline", { key: label }, label,
    h("select", { value, onchange: (event) => change(event.target.value) }, options.map(([id, text]) => h("option", { value: id }, text))));
}

function number(label, name, settings) {
  const change = ({ target }) => target.reportValidity() && setting(name)(target.valueAsNumber);
  return h("label.inline", { key: name }, label,
    h("input", { type: "number", inputmode: "numeric", name, min: 1, required: true, value: settings[name] ?? "", onchange: change }));
}

export const holdTimer = (choices) => tick("Wait for me to read the card out before the timer starts", choices.hold_timer, set("hold_timer"));

function bots({ next, people, host: { choices } }) {
  const seated = next.players.filter((name) => !people.some((person) => person.name === name)).length;
  const step = (text, label, to, disabled) => h("button", { "aria-label": label, disabled, onclick: () => set("bots")(to) }, text);
  return [
    h(".inline", "Bots", h(".stepper",
      step("−", "Take a bot away", seated - 1, seated === 0), h("output", seated), step("+", "Add a bot", seated + 1, next.players.length >= next.seats))),
    seated > 0 && menu("Bots know", choices.level, [["easy", "a little"], ["normal", "a fair bit"], ["hard", "a lot"]], set("level")),
  ];
}

function cards({ choices, decks, tags }) {
  const toggle = (id) => (on) => choose(({ decks: ids }) => ({ decks: (ids ?? []).filter((other) => other !== id).concat(on ? id : []) }));
  const size = (deck) => count(choices.game === "lists" ? deck.subjects : deck.questions, "card");
  return [
    h("fieldset", h("legend", "Decks"), decks.map((deck) => tick(`${deck.name} (${size(deck)})`, Boolean(choices.decks?.includes(deck.id)), toggle(deck.id)))),
    tags && menu("Topic", choices.tag, [["", "anything"], ...tags.map((tag) => [tag, tag])], set("tag")),
  ];
}

function rules({ game, settings }) {
  if (game === "lists") return [number("Starting chips", "chips", settings), number("Seconds to write", "write_seconds", settings)];
  return [
    number("Seconds to guess", "guess_seconds", settings),
    number("Seconds to bet", "wager_seconds", settings),
    menu("Mat", settings.mat ?? "centered", [["centered", "centered"], ["offset", "offset"]], setting("mat")),
    menu("Bonus for", settings.bonus ?? "exact", [["exact", "an exact guess"], ["winning", "the winning guess"]], setting("bonus")),
    tick("Players may stake what they have won", Boolean(settings.stakes), setting("stakes")),
  ];
}

export function setup(state) {
  const { choices } = state.host;
  const game = ([id, { name, pitch }]) => h("button.pick.game", { "data-game": id, "aria-pressed": id === choices.game, onclick: () => set("game")(id) },
    h("b", id === choices.game && "✓ ", name), h("small", pitch));
  return h("section.panel.setup",
    h("h2", state.game ? "The next game" : "The game"),
    h(".row", Object.entries(GAMES).map(game)),
    bots(state),
    number("Rounds", "rounds", choices.settings),
    h("details", h("summary", "Cards, timers and rules"), h(".stack", cards(state.host), rules(choices), holdTimer(choices))));
}
