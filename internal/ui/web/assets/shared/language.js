// A page is in the language of the state that it shows: the deck's, unless the reader has chosen another.
import { h, LANGUAGES, matchLanguage, redraw, say, speak } from "./common.js";
import { connect, link, sleep } from "./link.js";
import { keep, recall } from "./storage.js";

const RETRY_MS = 1000;
/** The big screen's choice is not that of a host's page in the same browser. */
const CHOICE = location.pathname === "/screen" ? "screen-language" : "language";

let spoken = "";
let isLoading = false;

function wanted() {
  return matchLanguage(link.state?.language || link.keys.lang || navigator.language);
}

async function loadMessages() {
  if (isLoading) return;
  isLoading = true;
  while (spoken !== wanted()) {
    try {
      const response = await fetch(`/assets/messages/${wanted()}`);
      const printer = await response.json();
      speak(printer);
      spoken = printer.language;
      redraw();
    } catch {
      await sleep(RETRY_MS);
    }
  }
  isLoading = false;
}

/** Whether there are messages to draw with. */
export function canSpeak() {
  return spoken !== "";
}

export function languageChooser() {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    keep(CHOICE, target.value);
    connect({ lang: target.value });
  };
  return h(
    "select.language",
    { name: "language", "aria-label": say("language"), value: link.keys.lang, onchange },
    h("option", { value: "" }, say("language.of-deck")),
    Object.entries(LANGUAGES).map(([tag, name]) => h("option", { value: tag, lang: tag }, name)),
  );
}

link.keys.lang = recall(CHOICE) ?? "";
link.events.addEventListener("state", loadMessages);
loadMessages();
