// Talks to antedeck. Addresses are relative, since the editor's begin with its secret.

/** @import { FaultyCard, Snapshot } from "./types.js" */

/** Why nothing was done. Its kind is stopped, or one that the server names, or empty. */
export class Refusal extends Error {
  /** @param {{cause?: string, message: string, cards?: FaultyCard[]}} told */
  constructor({ cause = "", message, cards = [] }) {
    super(message);
    this.kind = cause;
    this.cards = cards;
  }
}

const stopped = () => new Refusal({ cause: "stopped", message: "antedeck has stopped" });

/**
 * Posts a body as it is. Anything but success throws a Refusal.
 * @param {string} path
 * @param {BodyInit} body
 */
export async function send(path, body) {
  const response = await fetch(path, { method: "POST", body }).catch(() => null);
  // A restarted editor has another secret, and refuses this page.
  if (!response || response.status === 403) throw stopped();
  if (response.ok) return response;
  const isJSON = response.headers.get("Content-Type") === "application/json";
  throw new Refusal(isJSON ? await response.json() : { message: await response.text() });
}

/**
 * @param {string} path
 * @param {object} request
 */
export async function post(path, request) {
  const response = await send(path, JSON.stringify(request));
  return response.json().catch(() => Promise.reject(stopped()));
}

/**
 * Lets a fault of the page's own pass.
 * @param {unknown} error
 */
export function asRefusal(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/**
 * Calls show with each new state of the deck, and with null while the server does not answer.
 * Each request waits at the server for a newer version. A hidden tab lets go, because a browser
 * allows a site only six connections.
 * @param {(state: Snapshot | null) => void} show
 */
export async function follow(show) {
  let request = new AbortController();
  let version = "";
  document.addEventListener("visibilitychange", () => request.abort());
  while (true) {
    if (document.hidden && version) {
      await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
    }
    request = new AbortController();
    const state = await fetchState(version, request.signal);
    if (request.signal.aborted) continue;
    version = state?.version ?? "";
    show(state);
    if (!state) await new Promise((resume) => setTimeout(resume, 1000));
  }
}

/**
 * @param {string} after
 * @param {AbortSignal} signal
 * @returns {Promise<Snapshot | null>}
 */
async function fetchState(after, signal) {
  try {
    const response = await fetch(`state?after=${after}`, { signal });
    const state = await response.json();
    return { ...state, cards: state.cards ?? [], problems: state.problems ?? [] };
  } catch {
    return null;
  }
}
