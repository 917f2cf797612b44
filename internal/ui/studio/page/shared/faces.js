// A card's faces as they will print, and one of them enlarged.

import { h, redraw } from "../../../common/files/dom.js";
import { closeDialog, dialog } from "./parts.js";

/** @import { Card, Snapshot } from "./types.js" */

/** @type {{slot: string, face: number} | null} */
let enlarged = null;

/**
 * @param {Card} card
 * @param {number} face
 */
export function faceAddress(card, face) {
  return `cards/${card.key}/faces/${face}`;
}

/**
 * @param {Card} card
 * @param {number} face
 */
function describe(card, face) {
  return face % 2 ? `Back: ${card.back}` : `Front: ${card.category}. ${card.prompt}`;
}

/**
 * @param {Card} card
 * @param {Snapshot} state
 */
export function faces(card, { width, height }) {
  const button = (/** @type {number} */ face) => {
    const onclick = () => {
      enlarged = { slot: card.slot, face };
      redraw();
    };
    const picture = h("img", {
      loading: "lazy",
      width,
      height,
      alt: describe(card, face),
      src: faceAddress(card, face),
    });
    return h("button.face", { type: "button", onclick }, picture);
  };
  return h(
    ".faces",
    Array.from({ length: card.faces }, (_, face) => button(face)),
    card.noAnswer && h("p.no-face", "The back needs an answer that is a number."),
  );
}

/**
 * The enlarged face is looked up at each drawing, so that it follows a save.
 * @param {(slot: string) => Card | null | undefined} cardAt
 */
export function enlargedFace(cardAt) {
  const card = enlarged && cardAt(enlarged.slot);
  if (!enlarged || !card || enlarged.face >= card.faces) {
    enlarged = null;
    return null;
  }
  const onclose = () => {
    enlarged = null;
    redraw();
  };
  const picture = h("img", { src: faceAddress(card, enlarged.face), alt: describe(card, enlarged.face) });
  return dialog(
    { id: "zoom", label: "Enlarged card", onclose },
    h("button", { type: "button", title: "Close", onclick: closeDialog }, picture),
  );
}
