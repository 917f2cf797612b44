// The big screen. It presents no keys, so the server can send it nothing secret.
/** @import { Game, State } from "../shared/state.js" */
import { keepAwake } from "../shared/awake.js";
import { h, mount, redraw, redrawIn, say, wear } from "../shared/common.js";
import { canSpeak, languageChooser } from "../shared/language.js";
import { connect, link } from "../shared/link.js";
import { address, deckLogo, guarded, hasLook, logo, qr, trouble } from "../shared/parts.js";
import { muteButton, playCues } from "../shared/sound.js";
import { goesOnIn } from "../shared/time.js";
import { answers } from "./answers.js";
import { cardOnFelt } from "./card.js";
import { crowning, finale } from "./finale.js";
import { fitText } from "./fit.js";
import { lobby } from "./lobby.js";
import { mat } from "./mat.js";
import { isTurnOfPayouts, payouts } from "./payouts.js";
import { rail } from "./rail.js";

const TOOLS_MS = 4000;

/** Until the first click or key, a browser allows no sound, and WebKit no wake lock. */
let wasTouched = false;
let toolsUntil = 0;

/**
 * @param {State} state
 * @param {string} title
 * @param {Game} [game] If one is under way.
 */
function header(state, title, game) {
  const deckName = state.deck?.name;
  const brand = hasLook(state) ? h("p.deck-name.fit", deckName) : logo();
  const facts = [game?.story.round, !hasLook(state) && deckName].filter(Boolean).join(" · ");
  return h(
    "header",
    h(".brand", deckLogo(state), h("div", brand, h("p.round", facts))),
    h(
      ".heading",
      h("h1.fit", { class: game?.paused && "paused", "aria-live": "polite" }, title),
      game && h("p.help.fit", goesOnIn(game) ?? game.story.help),
    ),
    h(".invite", h("p", say("screen.join-at"), h("b", address(state.url))), qr(state.url)),
  );
}

/** @param {Game} game */
function felt(game) {
  const { reveal } = game.story;
  if (reveal && isTurnOfPayouts(game, reveal)) return payouts(reveal);
  if (game.story.mat.length > 0) return mat(game);
  return reveal?.answers.length ? answers(game, reveal) : cardOnFelt(game);
}

/** @param {State} state */
function stage(state) {
  const { game, crowned } = state;
  if (crowned?.length) return [header(state, say("night")), crowning(state, crowned)];
  if (!game) return lobby(state);
  const { ending, phase } = game.story;
  if (ending) return [header(state, phase), finale(state, ending)];
  const middle = guarded(() => felt(game));
  return [
    header(state, game.paused ? say("paused") : phase, game),
    h("main", { key: game.ledger.length }, middle),
    h("footer", rail(state, game)),
  ];
}

function toggleFullScreen() {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  change?.catch(() => {});
}

// They come up when the mouse moves, as a film's controls do.
function tools() {
  const left = toolsUntil - performance.now();
  if (left > 0) redrawIn(left);
  const isAsking = !wasTouched && !link.state?.game && !link.state?.crowned;
  const hint = "wakeLock" in navigator ? say("screen.click") : say("screen.may-sleep");
  return h(
    "aside.tools",
    { class: (left > 0 || isAsking) && "shown", "aria-label": say("screen.tools") },
    !wasTouched && h("p", hint),
    muteButton(),
    languageChooser(),
    h("button", { onclick: toggleFullScreen }, say("screen.full")),
  );
}

function page() {
  const { state } = link;
  if (!canSpeak()) return null;
  if (!state) return h(".stage", trouble());
  const props = { "data-phase": state.game?.phase ?? "lobby", ondblclick: toggleFullScreen };
  const content = guarded(() => stage(state));
  return [h(".stage", props, content, trouble()), tools()];
}

function afterDrawing() {
  const { state } = link;
  if (!state) return;
  wear(state.deck);
  document.title = state.deck?.name || "antedeck";
  fitText();
  playCues(state.game, true);
}

function noteTouch() {
  wasTouched = true;
  redraw();
}

addEventListener("click", noteTouch);
addEventListener("keydown", noteTouch);
addEventListener("keydown", ({ key, ctrlKey, metaKey, target }) => {
  const isPlainKey = !ctrlKey && !metaKey && !(target instanceof HTMLSelectElement);
  if (key === "f" && isPlainKey) toggleFullScreen();
});
addEventListener("pointermove", () => {
  const wasHidden = toolsUntil < performance.now();
  toolsUntil = performance.now() + TOOLS_MS;
  if (wasHidden) redraw();
});

keepAwake();
mount(page, afterDrawing);
connect();
