// What this browser keeps: its tokens, shared by its tabs, and what was being typed.
import { connect, link } from "../shared/link.js";

// Without storage, as in some private windows, a seat lasts until the page is closed.
const memory = new Map();

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(`antedeck-${name}`)) ?? memory.get(name);
  } catch {
    return memory.get(name);
  }
}

export function keep(name, value) {
  memory.set(name, value);
  try {
    localStorage.setItem(`antedeck-${name}`, JSON.stringify(value));
  } catch {
    // The copy in memory serves.
  }
}

let guest = "";

/** Has the host's page act for a player with no phone, or with "" for itself again. */
export function typeFor(name) {
  guest = name;
  connect();
}

// The host's link carries its token after the #, which no request includes.
// It leaves the address bar at once, since a laptop's screen may be on the TV.
function takeHostToken() {
  const [, token] = location.hash.match(/^#(\w+)$/) ?? [];
  if (location.pathname !== "/host" || !token) return;
  keep("host", token);
  history.replaceState(null, "", "/host");
}

link.keys = () => ({
  headers: { "Antedeck-Seat": recall("seat") ?? "", "Antedeck-Host": recall("host") ?? "" },
  query: guest && `?for=${encodeURIComponent(guest)}`,
});

takeHostToken();
addEventListener("hashchange", () => {
  takeHostToken();
  connect();
});
addEventListener("storage", ({ key }) => (key === "antedeck-seat" || key === "antedeck-host") && connect());
