// The page's link to the server: the latest state, and a stream that mends itself.
import { redraw } from "./dom.js";
import { crowded, sayWatching } from "./tabs.js";

const SILENCE_MS = 9000; // The server's heartbeat comes every 4 seconds.
const REQUEST_MS = 5000;
const RETRY_MS = 700;
const POLL_MS = 700;

export const link = {
  state: null,
  /** When the state came, by performance.now(). The phone's own date is never used. */
  receivedAt: 0,
  lost: false,
  /** Gives the headers and query that say who is asking. */
  keys: () => ({ headers: {}, query: "" }),
};

let watching = new AbortController();

function isBehind(next, last) {
  if (next.version !== last.version) return next.version < last.version;
  return next.game?.version < last.game?.version;
}

// The first state on a connection may be from a restarted server, whose versions are its own.
function accept(state, isFirst) {
  const last = link.state;
  if (!last || (isFirst && state.version !== last.version) || !isBehind(state, last)) {
    Object.assign(link, { state, receivedAt: performance.now() });
  }
  link.lost = false;
  redraw();
}

/** Makes one request. Gives {status, body}, where status 0 means that the server was not reached. */
export async function request(path, body, keys = link.keys()) {
  const abort = new AbortController();
  const timeout = setTimeout(() => abort.abort(), REQUEST_MS);
  try {
    const response = await fetch(path + keys.query, {
      method: body ? "POST" : "GET",
      headers: { ...keys.headers, "Content-Type": "application/json" },
      body: body && JSON.stringify(body),
      signal: abort.signal,
    });
    const answer = await response.json();
    if (answer.version && JSON.stringify(keys) === JSON.stringify(link.keys())) accept(answer, !body);
    return { status: response.status, body: answer };
  } catch {
    return { status: 0, body: { error: "no connection; check the Wi-Fi and try again" } };
  } finally {
    clearTimeout(timeout);
  }
}

// Reads one stream to its end, and says whether it gave anything.
async function stream(signal) {
  const abort = new AbortController();
  const stop = () => abort.abort();
  signal.addEventListener("abort", stop);
  let watchdog = setTimeout(stop, REQUEST_MS);
  let heard = false;
  try {
    const { headers, query } = link.keys();
    const response = await fetch(`/api/events${query}`, { headers, cache: "no-store", signal: abort.signal });
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    for (let text = "", part; response.ok && !(part = await reader.read()).done && !crowded(); ) {
      clearTimeout(watchdog);
      watchdog = setTimeout(stop, SILENCE_MS);
      const events = (text + decoder.decode(part.value, { stream: true })).split("\n\n");
      text = events.pop();
      for (const event of events.filter((e) => e.startsWith("data: "))) {
        accept(JSON.parse(event.slice("data: ".length)), !heard);
        heard = true;
      }
    }
  } catch {
    heard = false;
  }
  stop();
  clearTimeout(watchdog);
  signal.removeEventListener("abort", stop);
  return heard;
}

async function watch(signal) {
  while (!signal.aborted) {
    if (!crowded() && (await stream(signal))) continue;
    if (signal.aborted) return;
    // Asking outright tells a refused stream from a lost server, and keeps the page current meanwhile.
    link.lost = (await request("/api/state")).status === 0;
    redraw();
    await new Promise((resume) => setTimeout(resume, link.lost ? RETRY_MS * (1 + Math.random()) : POLL_MS));
  }
}

/** Starts watching afresh, as after a change of keys. A hidden page gives its connection up. */
export function connect() {
  watching.abort();
  watching = new AbortController();
  sayWatching(!document.hidden);
  if (!document.hidden) watch(watching.signal);
}

// A stream that slept with the phone may be dead without knowing it.
document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("pageshow", (event) => event.persisted && connect());
addEventListener("pagehide", () => sayWatching(false));
