import { h, mount, redraw } from "../../common/files/dom.js";
import { onCream, wear } from "../../common/files/look.js";
import { matchLanguage, say, speak } from "../../common/files/say.js";
import { ignoreDoubleTaps } from "../../common/files/taps.js";
import { clearSearch, listsRound } from "./boards.js";
import { cardsNamed, finder, refIn } from "./finder.js";
import { numbersRound } from "./guesses.js";
import { change, forgetRound, memory, roundOf } from "./memory.js";
import { settings } from "./settings.js";

/** @typedef {import("./types.js").Scene} Scene */

/** @type {import("./types.js").PageData} */
const data = await (await fetch("cards.json")).json();
const cards = data.decks.flatMap((deck) => deck.cards);
let worksOffline = false;
let card = cardInLink();

function cardInLink() {
  const { whole } = cardsNamed(cards, refIn(location.hash));
  return whole.length === 1 ? whole[0] : undefined;
}

// Whoever opens a card has to ask for its answers, even if they were shown earlier.
function hideAnswers() {
  if (card) change(roundOf(card.ref), { shown: false });
}

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
if (arrival?.type === "navigate") hideAnswers();

addEventListener("hashchange", () => {
  card = cardInLink();
  hideAnswers();
  clearSearch();
  redraw();
  scrollTo(0, 0);
});

/** @param {Scene} scene */
function cardFace({ card, deck }) {
  const count = card.answers && ` (${card.answers.length})`;
  return h(
    ".card.face",
    { vars: { accent: card.color ? onCream(card.color) : "" } },
    h("p.top", h("span.category", card.category), h("span.code", card.code)),
    h("h2", { lang: deck.language || "en" }, card.prompt, count),
    card.as_of && h("p.as-of", say("as-of", card.as_of)),
    card.image && h("img", { src: card.image, alt: say("picture") }),
  );
}

/** @param {Scene} scene */
function roundView(scene) {
  const startAgain = () => confirm(say("again.sure")) && forgetRound(scene.card.ref);
  return [
    cardFace(scene),
    scene.card.answers ? listsRound(scene) : numbersRound(scene),
    scene.round.shown && h("a.button.gold.next", { href: "#" }, say("next")),
    h(
      ".row",
      scene.round.shown && h("button.hide", { onclick: hideAnswers }, say("hide")),
      h("button.again", { onclick: startAgain }, say("again")),
    ),
  ];
}

function view() {
  const deck = data.decks.find((each) => card && each.cards.includes(card)) ?? data.decks[0];
  speak(data.printers[matchLanguage(memory.language || deck.language)]);
  wear(deck);
  const name = card || data.decks.length === 1 ? deck.name : "antedeck";
  document.title = `${say("title")} · ${name}`;
  return [
    h(
      "header",
      h("span", { class: deck.logo && "plate" }, h("img", { src: deck.logo ?? "common/files/icon.svg", alt: "" })),
      h("h1", h("span", name), h("small", say("title"))),
      card && h("a.button.back", { href: "#" }, say("back")),
    ),
    h(
      "main",
      { key: card?.ref ?? "" },
      card ? roundView({ data, deck, card, round: roundOf(card.ref) }) : finder(cards, refIn(location.hash)),
      settings(data.rules),
      worksOffline && h("p.hint.offline", say("offline")),
    ),
  ];
}

async function keepForOffline() {
  // A worker that takes over from another has brought a newer deck.
  if (navigator.serviceWorker.controller) {
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  }
  await navigator.serviceWorker.register("sw.js").catch(() => undefined);
  await navigator.serviceWorker.ready;
  worksOffline = true;
  redraw();
}

mount(view);
ignoreDoubleTaps();
document.addEventListener("visibilitychange", redraw);
if (!data.has_judge && "serviceWorker" in navigator) keepForOffline();
