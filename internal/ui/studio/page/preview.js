// Follows the deck's state and keeps the list of cards in step with it.

import { CardView, fold, showProblems } from "./card.js";

const find = (selector) => document.querySelector(selector);
const list = find("#cards");
let views = new Map();
let version = "";

function show(state) {
  find("#name").textContent = state.name || "antedeck preview";
  find("#summary").textContent = state.summary;
  document.title = `${state.stale ? "⚠ " : ""}${state.name} · antedeck preview`;
  document.body.classList.toggle("stale", state.stale);
  find("#stale").hidden = !state.stale;
  find("#trouble").hidden = !state.problems;
  showProblems(find("#trouble .problems"), state.problems);

  const old = views;
  const edited = [];
  views = new Map();
  for (const card of state.cards ?? []) {
    const view = old.get(card.slot) ?? new CardView();
    if (old.size > 0 && view.card?.content !== card.content) edited.push(view);
    view.update(card, state.width, state.height);
    views.set(card.slot, view);
  }
  for (const [slot, view] of old) if (!views.has(slot)) view.root.remove();
  arrange();
  if (edited.length > 0) markEdited(edited);
  applyFilter();
  if (edited.length > 0 && find("#follow").checked) jumpTo(edited[0]);
}

// arrange moves only the cards that are out of place, since moving one takes the focus from its box.
function arrange() {
  let next = list.firstElementChild;
  for (const { root } of views.values()) {
    if (root === next) next = next.nextElementSibling;
    else list.insertBefore(root, next);
  }
}

function markEdited(edited) {
  for (const root of list.querySelectorAll(".edited")) root.classList.remove("edited");
  for (const { root } of edited) root.classList.add("edited");
}

function jumpTo({ root }) {
  // The card just edited is shown even if the filter would hide it.
  root.hidden = false;
  find("#empty").hidden = true;
  const box = root.getBoundingClientRect();
  const top = find("#top").offsetHeight;
  if (box.top < top || box.bottom > innerHeight) scrollBy(0, box.top - top - 24);
}

function applyFilter() {
  const words = fold(find("#filter").value).split(/\s+/);
  const only = find("#show").value;
  let shown = 0;
  for (const { root, card, text } of views.values()) {
    const ofSort = !only || only === card.kind || (only === "problems" && card.problems);
    root.hidden = !(ofSort && words.every((word) => text.includes(word)));
    if (!root.hidden) shown++;
  }
  find("#empty").hidden = shown > 0;
  find("#empty").textContent = views.size > 0 ? "No card fits the filter." : "No cards yet. They appear here as you save them.";
}

function setLink(live) {
  find("#link").textContent = live ? "Live" : "Stopped: run antedeck preview again";
  find("#link").className = live ? "live" : "lost";
}

// Each request waits at the server until there is a newer version. A hidden
// tab lets go, because a browser allows a site only six connections.
async function follow() {
  let request;
  document.addEventListener("visibilitychange", () => request?.abort());
  for (let connected = false; ; ) {
    if (document.hidden && version) {
      await new Promise((resume) => document.addEventListener("visibilitychange", resume, { once: true }));
    }
    request = new AbortController();
    let state;
    try {
      const response = await fetch(`state?after=${connected ? version : ""}`, { signal: request.signal });
      state = await response.json();
    } catch {
      if (request.signal.aborted) continue;
      setLink((connected = false));
      await new Promise((resume) => setTimeout(resume, 1000));
      continue;
    }
    setLink((connected = true));
    version = state.version;
    show(state);
  }
}

for (const control of [find("#filter"), find("#show")]) {
  control.addEventListener("input", () => {
    applyFilter();
    scrollTo(0, 0);
  });
}
document.addEventListener("keydown", (event) => {
  if (event.key === "/" && !event.target.matches("input, textarea")) {
    event.preventDefault();
    find("#filter").focus();
  }
});
follow();
