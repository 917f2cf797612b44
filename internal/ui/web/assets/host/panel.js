// The host's part of the page: the next thing to do, and the controls.
import { moveButton, roomButton } from "../phone/act.js";
import { flush } from "../phone/draft.js";
import { typeFor } from "../phone/keys.js";
import { h } from "../shared/dom.js";
import { chip, who } from "../shared/parts.js";
import { sentence } from "../shared/words.js";
import { invitation } from "./invite.js";
import { claims, people } from "./people.js";
import { closeCalls, review } from "./review.js";
import { holdTimer, setup } from "./setup.js";

const MAIN = { style: "gold big" };

function start({ game, host }, label) {
  return [
    roomButton({ do: "start", game: game?.id }, label, { ...MAIN, disabled: Boolean(host.problem) }),
    host.problem && h("p.aside", { role: "status" }, sentence(host.problem)),
  ];
}

function nextStep(state) {
  const { game } = state;
  if (!game) return start(state, "Start the game");
  if (game.phase === "over") return [start(state, "Play again"), roomButton({ do: "lobby", game: game.id }, "Back to the lobby")];
  return moveButton(game, { do: "unpause" }, "Go on with the game", MAIN)
    ?? moveButton(game, { do: "start-timer" }, "Start the timer", MAIN)
    ?? [closeCalls(game), moveButton(game, { do: "settle" }, game.round === game.settings.rounds ? "Pay and finish" : "Pay and deal", MAIN)];
}

// Chooses whose moves the page makes: the host's own, or those of a player with no phone.
function guests({ game, people: everyone, you }) {
  const names = game.seats.map((seat) => seat.name).filter((name) => everyone.some((p) => p.name === name && !p.phone));
  const current = names.includes(game.viewer.seat) ? game.viewer.seat : "";
  const isDue = (name) => name && (game.turn === name || game.waiting?.includes(name));
  const tab = (name, ...label) => h("button.pick", { key: name, "data-for": name, "aria-pressed": name === current, onclick: () => flush().then(() => typeFor(name)) },
    label, isDue(name || you.name) && h("b.due", "to play"));
  return names.length > 0 && h(".guests", { role: "group", "aria-label": "Type for" },
    tab("", you.name ? "Me" : "Just host"), names.map((name) => tab(name, chip(name), who(name))));
}

export function hostBar(state) {
  const { game } = state;
  return h(".host-bar", claims(state), !game && invitation(state), h(".next", nextStep(state)), game && game.phase !== "over" && guests(state));
}

function controls({ game, host }) {
  return h("section.panel", h("h2", "Host"),
    h(".buttons",
      moveButton(game, { do: "pause" }, "Pause"),
      moveButton(game, { do: "add-time", seconds: 15 }, "Add 15 seconds"),
      moveButton(game, { do: "time-up" }, "End the time now"),
      moveButton(game, { do: "undo" }, `Undo “${game.undo}”`),
      moveButton(game, { do: "void" }, "Void this card", { confirm: "Return this round’s bets and deal another card?" }),
      game.phase !== "over" && roomButton({ do: "lobby", game: game.id }, "End the game", { confirm: "End this game and go back to the lobby? It stays saved in the library." })),
    game.phase !== "over" && holdTimer(host.choices));
}

export function hostPanel(state) {
  const { game } = state;
  return h("aside.host", { "aria-label": "Host’s controls" },
    game && [review(game), controls(state)],
    (!game || game.phase === "over") && setup(state),
    people(state),
    game && invitation(state));
}
