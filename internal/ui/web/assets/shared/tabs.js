// A browser opens at most six connections to a server, for all its tabs together.
// So only the newest few tabs hold a stream, and moves always find a connection free.

const MOST_STREAMS = 3;
const id = Math.random();
const newer = new Set();
const channel = new BroadcastChannel("antedeck");

channel.addEventListener("message", ({ data }) => {
  if (data.watching) newer.add(data.id);
  else newer.delete(data.id);
});

/** @param {boolean} watching */
export function sayWatching(watching) {
  newer.clear();
  channel.postMessage({ id, watching });
}

/** Whether this tab should poll instead. */
export function isCrowded() {
  return newer.size >= MOST_STREAMS;
}
