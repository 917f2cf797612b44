import { h, redrawIn } from "../../common/files/dom.js";
import { say } from "../../common/files/say.js";
import { change, memory } from "./memory.js";

/** @type {AudioContext | undefined} */
let speaker;
/** @type {WakeLockSentinel | undefined} */
let awake;

// Browsers allow sound, and a screen that stays on, only after a tap.
async function getReady() {
  speaker ??= new AudioContext();
  speaker.resume();
  awake = await navigator.wakeLock?.request("screen").catch(() => undefined);
}

function ring() {
  awake?.release();
  if (!speaker) return;
  navigator.vibrate?.([300, 100, 300]);
  for (const delay of [0, 0.3, 0.6]) {
    const tone = new OscillatorNode(speaker, { frequency: 880, type: "triangle" });
    tone.connect(speaker.destination);
    tone.start(speaker.currentTime + delay);
    tone.stop(speaker.currentTime + delay + 0.2);
  }
}

/**
 * @param {import("./types.js").Scene} scene
 * @param {"write_seconds" | "guess_seconds" | "wager_seconds"} name
 * @param {string} label
 */
export function timer({ data, round }, name, label) {
  const full = 1000 * (memory.seconds[name] || data.rules[name]);
  const state = round.timers[name] ?? { endsAt: 0, left: full };
  const left = state.endsAt ? Math.max(0, state.endsAt - Date.now()) : state.left;
  /**
   * @param {number} endsAt
   * @param {number} left
   */
  const set = (endsAt, left) => change(round.timers, { [name]: { endsAt, left } });
  if (state.endsAt && left === 0) {
    set(0, 0);
    ring();
  } else if (state.endsAt) {
    redrawIn(left % 1000 || 1000);
  }
  const start = () => {
    getReady();
    set(Date.now() + left, left);
  };
  const pause = () => set(0, Math.max(0, state.endsAt - Date.now()));
  const seconds = Math.ceil(left / 1000);
  const digits = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const isStopped = !state.endsAt && left !== full;
  return h(
    ".timer",
    { key: name, class: left === 0 && "over" },
    h("p", h("span.hint", label), h("strong", { role: "timer" }, left === 0 ? say("timer.over") : digits)),
    isStopped && h("button.reset", { onclick: () => set(0, full) }, say("timer.reset")),
    left > 0 &&
      h(
        "button.run",
        { onclick: state.endsAt ? pause : start },
        state.endsAt ? say("timer.pause") : say("timer.start"),
      ),
  );
}
