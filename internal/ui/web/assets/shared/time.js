// The countdown, and the beats of a reveal, which phones and the big screen share.
/** @import { Game, Seat } from "./state.js" */
import { h, redrawIn, say } from "./common.js";
import { link } from "./link.js";

const HURRY_SECONDS = 10;

/**
 * Milliseconds left, counted down from what the server last said.
 * @param {Game} game
 */
export function timeLeft({ timer }) {
  if (!timer) return Infinity;
  const passed = timer.running ? performance.now() - link.receivedAt : 0;
  return Math.max(0, timer.left_ms - passed);
}

/** @param {Game} game */
export function countdown(game) {
  const { timer } = game;
  if (!timer) return null;
  const left = timeLeft(game);
  const seconds = Math.ceil(left / 1000);
  if (timer.running && left > 0) redrawIn(left % 1000 || 1000);
  const props = {
    role: "timer",
    "aria-label": say("seconds-left", seconds),
    class: timer.running ? seconds <= HURRY_SECONDS && "hurry" : "stopped",
    vars: { left: left / timer.total_ms, digits: Math.max(2, String(seconds).length) },
  };
  return h(".timer", props, h("b", seconds));
}

/**
 * Says when the game goes on by itself, if it will.
 * @param {Game} game
 */
export function goesOnIn(game) {
  if (!game.next_in_ms) return null;
  const left = Math.max(0, game.next_in_ms - (performance.now() - link.receivedAt));
  if (left > 0) redrawIn(left % 1000 || 1000);
  return h("span.goes-on", { role: "timer" }, say("goes-on-in", Math.ceil(left / 1000)));
}

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
/** One phase of one card, and when the page first saw it. A page that opens in mid-phase skips the build-up. */
export const scene = { name: "", seen: 0, buildsUp: false };

link.events.addEventListener("state", () => {
  const game = link.state?.game;
  const name = game ? [game.id, game.ledger.length, game.phase].join() : "lobby";
  if (scene.name !== name) Object.assign(scene, { name, seen: performance.now(), buildsUp: scene.name !== "" });
});

/**
 * Whether the phase is ms old. If not, the page is redrawn when it is.
 * @param {number} ms
 */
export function after(ms) {
  const wait = scene.buildsUp && !stillness.matches ? scene.seen + ms - performance.now() : 0;
  if (wait > 0) redrawIn(wait);
  return wait <= 0;
}

/** When the parts of a reveal of numbers are shown, in ms. */
export const NUMBER_BEATS = { answer: 2600, winner: 3600, result: 4400 };

/**
 * When a list's answer is turned over, in ms.
 * @param {Game} game
 * @param {number} index
 */
export function answerBeat({ story }, index) {
  if (!story.reveal?.boards.length) return 0;
  const each = Math.min(450, 7000 / story.reveal.answers.length);
  return 900 + index * each;
}

/**
 * When a reveal's result is shown, in ms.
 * @param {Game} game
 */
export function resultBeat(game) {
  const answers = game.story.reveal?.answers ?? [];
  return game.game === "numbers" ? NUMBER_BEATS.result : answerBeat(game, answers.length + 1);
}

/**
 * Whether a reveal is still building up. Every screen keeps the result back until then, so nobody calls it out.
 * @param {Game} game
 */
export function isInSuspense(game) {
  return game.story.reveal !== undefined && !after(resultBeat(game));
}

/**
 * The seats, without what would give a reveal away.
 * @param {Game} game
 * @returns {Seat[]}
 */
export function seatsToShow(game) {
  const { seats } = game.story;
  if (!isInSuspense(game)) return seats;
  return seats.map(({ name, you, dealer, before, stack }) => ({ name, you, dealer, stack: before ?? stack }));
}
