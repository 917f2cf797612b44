// The big screen. It presents no keys, so the server can send it nothing secret.
import { h, mount } from "../shared/dom.js";
import { connect, link } from "../shared/link.js";
import { logo, qr, trouble } from "../shared/parts.js";
import { markScene } from "../shared/time.js";
import { PHASES, bare } from "../shared/words.js";
import { finale } from "./finale.js";
import { fitText } from "./fit.js";
import { lists } from "./lists.js";
import { lobby } from "./lobby.js";
import { numbers } from "./numbers.js";
import { rail } from "./rail.js";

function headline(game) {
  if (game.paused) return "Paused";
  return game.timer?.held ? "Get ready…" : PHASES[game.phase];
}

function table(state) {
  const { game } = state;
  const over = game.phase === "over";
  return [
    h("header",
      h(".brand", logo(), !over && h("p.round", `Round ${game.round} of ${game.settings.rounds}`)),
      h("h1", { class: game.paused && "paused", "aria-live": "polite" }, headline(game)),
      h(".invite", h("p", "Join at", h("b", bare(state.url))), qr(state.url))),
    over ? finale(game) : [h("main", { key: game.ledger.length }, (game.game === "lists" ? lists : numbers)(game)), rail(state)],
  ];
}

function toggleFullScreen() {
  (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.())?.catch(() => {});
}

function page() {
  const { state } = link;
  if (!state) return h(".stage", trouble());
  markScene(state);
  return h(".stage", { "data-phase": state.game?.phase ?? "lobby", ondblclick: toggleFullScreen },
    state.game ? table(state) : lobby(state), trouble());
}

addEventListener("keydown", (event) => event.key === "f" && !event.ctrlKey && !event.metaKey && toggleFullScreen());
// Browsers allow this only on the computer that serves, which is the one that must not sleep.
const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();

mount(page, fitText);
connect();
