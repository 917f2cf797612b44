// The countdown, and the beats of a reveal, which phones and the big screen share.
import { h, redrawIn } from "./dom.js";
import { link } from "./link.js";

const HURRY_SECONDS = 10;

/** Milliseconds left, counted down from what the server last said. */
export function timeLeft({ timer }) {
  if (!timer) return Infinity;
  return Math.max(0, timer.left_ms - (timer.running ? performance.now() - link.receivedAt : 0));
}

export function countdown(game) {
  if (!game.timer) return null;
  const left = timeLeft(game);
  const seconds = Math.ceil(left / 1000);
  if (game.timer.running && left > 0) redrawIn(left % 1000 || 1000);
  const hurry = game.timer.running && seconds <= HURRY_SECONDS;
  return h(".timer", {
    role: "timer",
    "aria-label": `${seconds} seconds left`,
    class: [hurry && "hurry", !game.timer.running && "stopped"],
    vars: { left: left / game.timer.total_ms, digits: Math.max(2, String(seconds).length) },
  }, h("b", seconds));
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
let scene;

/** Notes when the state's phase began. A page that opens in mid-phase skips the build-up. */
export function markScene({ game }) {
  const name = game && [game.id, game.ledger.length, game.phase].join();
  if (!scene || scene.name !== name) scene = { name, began: scene ? performance.now() : -Infinity };
}

/** Whether the phase is ms old. If not, the page is redrawn when it is. */
export function after(ms) {
  const wait = stillness.matches ? 0 : scene.began + ms - performance.now();
  if (wait > 0) redrawIn(wait);
  return wait <= 0;
}

/** When each part of a reveal is shown, in ms. */
export function beats({ game, reveal }) {
  if (game === "numbers") return { answer: 2600, winner: 3600, result: 4400 };
  const count = reveal.by_folds ? 0 : reveal.answers.length;
  const each = Math.min(450, 7000 / count);
  return { answerAt: (i) => (count ? 900 + i * each : 0), result: count ? 1400 + count * each : 0 };
}
