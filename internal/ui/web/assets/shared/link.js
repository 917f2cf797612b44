// The page's link to the server: the latest state, and a stream that reconnects.
/** @import { State } from "./state.js" */
import { redraw } from "./common.js";
import { isCrowded, sayWatching } from "./tabs.js";

/** The server's heartbeat comes every 2 seconds. */
const SILENCE_MS = 4500;
const REQUEST_MS = 5000;
const RETRY_MS = 700;

/** @typedef {{status: number, body: any}} Answer Status 0 means that the server was not reached. */

export const link = {
  /** @type {State | null} */
  state: null,
  /** When the state came, by performance.now(). The phone's own date is never used. */
  receivedAt: 0,
  isLost: false,
  /** Who is asking: tokens, the player whom a host types for, and the reader's choice of language. */
  keys: { seat: "", host: "", for: "", lang: "" },
  /** Fires "state" after each new one. */
  events: new EventTarget(),
};

let watching = new AbortController();

/** @param {number} ms */
export function sleep(ms) {
  return new Promise((resume) => setTimeout(resume, ms));
}

/** @param {boolean} isLost */
function setLost(isLost) {
  if (link.isLost === isLost) return;
  link.isLost = isLost;
  redraw();
}

/**
 * Versions can be compared only within one viewpoint: one person, seat, language and run of the server.
 * @param {State} next
 * @param {State | null} last
 */
function isBehind(next, last) {
  if (next.viewpoint !== last?.viewpoint) return false;
  if (next.version !== last.version) return next.version < last.version;
  return (next.game?.version ?? 0) < (last.game?.version ?? 0);
}

/** @param {State} state */
function accept(state) {
  if (isBehind(state, link.state)) return;
  link.state = state;
  link.receivedAt = performance.now();
  link.events.dispatchEvent(new Event("state"));
  redraw();
}

/**
 * @param {string} path
 * @param {typeof link.keys} keys
 * @param {AbortSignal} signal
 * @param {object} [body]
 */
function fetchAs(path, keys, signal, body) {
  const query = Object.entries({ for: keys.for, lang: keys.lang }).filter(([, value]) => value);
  const url = query.length > 0 ? `${path}?${new URLSearchParams(query)}` : path;
  const headers = { "Antedeck-Seat": keys.seat, "Antedeck-Host": keys.host, "Content-Type": "application/json" };
  return fetch(url, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body), cache: "no-store", signal });
}

/**
 * Makes one request, and takes the state that it answers with. It never throws.
 * @param {string} path
 * @param {object} [body]
 * @param {string} [guest] Whom a host types for, if not the one on the page now.
 * @returns {Promise<Answer>}
 */
export async function request(path, body, guest = link.keys.for) {
  const { keys } = link;
  const viewpoint = link.state?.viewpoint;
  const abort = new AbortController();
  const timeout = setTimeout(() => abort.abort(), REQUEST_MS);
  try {
    const response = await fetchAs(path, { ...keys, for: guest }, abort.signal, body);
    const answer = await response.json();
    const isForThisPage = keys === link.keys && guest === keys.for;
    const wasOvertaken = link.state?.viewpoint !== viewpoint && link.state?.viewpoint !== answer.viewpoint;
    if (answer.viewpoint && isForThisPage && !wasOvertaken) accept(answer);
    setLost(false);
    return { status: response.status, body: answer };
  } catch {
    setLost(true);
    return { status: 0, body: {} };
  } finally {
    clearTimeout(timeout);
  }
}

/**
 * Yields the server-sent events of a response, heartbeats too. Each state is whole, so of those that
 * have piled up behind a slow page it yields only the newest.
 * @param {Response} response
 */
async function* eventsOf(response) {
  if (!response.ok || !response.body) return;
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let unfinished = "";
  while (true) {
    const chunk = await reader.read();
    if (chunk.done) return;
    const text = unfinished + decoder.decode(chunk.value, { stream: true });
    const events = text.split("\n\n");
    unfinished = events.pop() ?? "";
    const states = events.filter((event) => event.startsWith("data: "));
    yield* states.length > 0 ? states.slice(-1) : events;
  }
}

/**
 * Reads one stream to its end, and says whether all went well.
 * @param {AbortSignal} signal
 */
async function stream(signal) {
  const abort = new AbortController();
  const stop = () => abort.abort();
  const giveUp = () => {
    setLost(true);
    stop();
  };
  signal.addEventListener("abort", stop);
  let watchdog = setTimeout(giveUp, SILENCE_MS);
  let wasHeard = false;
  try {
    const response = await fetchAs("/api/events", link.keys, abort.signal);
    for await (const event of eventsOf(response)) {
      if (signal.aborted || isCrowded()) break;
      clearTimeout(watchdog);
      watchdog = setTimeout(giveUp, SILENCE_MS);
      wasHeard = true;
      setLost(false);
      if (event.startsWith("data: ")) accept(JSON.parse(event.slice("data: ".length)));
    }
    return wasHeard;
  } catch {
    return false;
  } finally {
    stop();
    clearTimeout(watchdog);
    signal.removeEventListener("abort", stop);
  }
}

/** @param {AbortSignal} signal */
async function watch(signal) {
  while (!signal.aborted) {
    const wentWell = !isCrowded() && (await stream(signal));
    if (wentWell || signal.aborted) continue;
    // Asking outright tells a refused stream from a lost server, and keeps the page current meanwhile.
    await request("/api/state");
    await sleep(RETRY_MS * (1 + Math.random()));
  }
}

/**
 * Starts watching afresh. A hidden page gives its connection up.
 * @param {Partial<typeof link.keys>} [changes] Keys to change first.
 */
export function connect(changes) {
  if (changes) link.keys = { ...link.keys, ...changes };
  watching.abort();
  watching = new AbortController();
  sayWatching(!document.hidden);
  if (!document.hidden) watch(watching.signal);
}

// A stream that slept with the phone, or whose network changed, may be dead without knowing it.
document.addEventListener("visibilitychange", () => connect());
addEventListener("online", () => connect());
addEventListener("offline", () => connect());
addEventListener("pageshow", (event) => event.persisted && connect());
addEventListener("pagehide", () => sayWatching(false));
