// Keeps unsaved forms in the browser, so that they outlast a closed tab or a stopped editor.

/** @import { Form, Ref } from "../shared/types.js" */
/** @typedef {{ref: Ref, isNew: boolean, base: Form, values: Form, unsaved: Iterable<string>}} Unsaved */

/** The server keeps a history to undo under this name, which outlasts a reload. */
export const tab = sessionStorage.getItem("tab") ?? crypto.randomUUID();
sessionStorage.setItem("tab", tab);

/** A lock of this name is held for as long as the page is open. */
const page = crypto.randomUUID();
navigator.locks.request(page, () => new Promise(() => {}));

let prefix = "";

/** @param {string} path The deck's, since one address serves many decks over time. */
export function stashFor(path) {
  prefix = `unsaved ${path}\n`;
}

/** @param {Unsaved & {uid: string}} sheet */
export function stash({ uid, ref, isNew, base, values, unsaved }) {
  const kept = { page, link: location.pathname, ref, isNew, base, values, unsaved: [...unsaved] };
  try {
    if (kept.unsaved.length > 0) localStorage.setItem(prefix + uid, JSON.stringify(kept));
    else localStorage.removeItem(prefix + uid);
  } catch {
    // With its storage full, the page still holds the form, and asks before it is closed.
  }
}

/**
 * Takes the forms whose page has closed, or has lost its editor.
 * @returns {Promise<Unsaved[]>}
 */
export async function takeOrphans() {
  const { held = [] } = await navigator.locks.query();
  const isTended = (/** @type {{page: string, link: string}} */ kept) =>
    kept.page === page || (kept.link === location.pathname && held.some((lock) => lock.name === kept.page));
  const orphans = [];
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
    const kept = JSON.parse(localStorage[key]);
    if (isTended(kept)) continue;
    localStorage.removeItem(key);
    orphans.push(kept);
  }
  return orphans;
}
