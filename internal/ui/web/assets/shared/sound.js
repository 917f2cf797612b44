// Sounds for your turn, the last seconds and the reveal. They are made here, so there are no files to load.
/** @import { Game } from "./state.js" */
import { h, redraw, say } from "./common.js";
import { keep, recall } from "./storage.js";
import { isInSuspense, scene, timeLeft } from "./time.js";

/** Pitches in hertz, and the seconds from one to the next. */
const TUNES = {
  turn: { notes: [659, 880], pace: 0.12 },
  tick: { notes: [1047], pace: 0.04 },
  reveal: { notes: [523, 659, 784, 1047], pace: 0.11 },
};
const TICKING_SECONDS = 5;
const VOLUME = 0.25;
const MUTE = location.pathname === "/screen" ? "screen-muted" : "muted";

/** @type {AudioContext | undefined} */
let audio;
/** @type {string | undefined} */
let lastCue;

// Browsers allow sound only after a tap or a key.
function unlock() {
  if (!("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

addEventListener("click", unlock, true);
addEventListener("keydown", unlock, true);

/** @param {keyof typeof TUNES} name */
function play(name) {
  if (recall(MUTE) || audio?.state !== "running") return;
  const { notes, pace } = TUNES[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * pace;
    const end = start + 3 * pace;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start);
    fade.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}

/**
 * The tune that suits this moment, and what tells the moment from the next.
 * @param {Game} game
 * @param {boolean} isCalled
 * @returns {[keyof typeof TUNES, unknown] | []}
 */
function cueOf(game, isCalled) {
  if (game.story.reveal) return isInSuspense(game) ? [] : ["reveal", ""];
  if (!isCalled) return [];
  if (!game.timer) return game.paused ? [] : ["turn", game.step];
  const seconds = Math.ceil(timeLeft(game) / 1000);
  if (!game.timer.running || seconds === 0) return [];
  return seconds <= TICKING_SECONDS ? ["tick", seconds] : ["turn", ""];
}

/**
 * Plays what is due, once. A page that has just opened is quiet.
 * @param {Game | undefined} game
 * @param {boolean} isCalled Whether whoever hears this page has something to do.
 */
export function playCues(game, isCalled) {
  const [tune, moment] = game ? cueOf(game, isCalled) : [];
  const cue = [scene.name, tune, moment].join();
  const isNew = lastCue !== undefined && cue !== lastCue;
  lastCue = cue;
  if (!tune || !isNew) return;
  play(tune);
  const mayBuzz = tune === "turn" && audio && !recall(MUTE);
  if (mayBuzz) navigator.vibrate?.(80);
}

export function muteButton() {
  const isMuted = Boolean(recall(MUTE));
  const onclick = () => {
    keep(MUTE, !isMuted);
    play("turn");
    redraw();
  };
  return h("button", { type: "button", "data-do": "mute", onclick }, isMuted ? say("sound.unmute") : say("sound.mute"));
}
