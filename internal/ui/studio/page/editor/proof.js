// A form's faces, problems and offers. They follow what is typed, whether or not it is saved yet.

import { redraw } from "../../../common/files/dom.js";
import { faceAddress } from "../shared/faces.js";
import { asRefusal, post } from "../shared/server.js";

/** @import { Card, Form, Offer, Ref, Remark } from "../shared/types.js" */

export class Proof {
  /** @type {Card | null} */
  card = null;
  /** @type {Remark[]} */
  remarks = [];
  /** @type {Offer[]} */
  offers = [];

  #form;
  /** @type {Form | null} */
  #reviewed = null;
  #isWanted = false;
  #isRunning = false;

  /** @param {{ref: Ref, values: Form}} form Its values are replaced, never changed in place. */
  constructor(form) {
    this.#form = form;
  }

  /** Whether the remarks are about the form as it stands, so that their cures fit it. */
  get isCurrent() {
    return this.#reviewed === this.#form.values;
  }

  /** Only one request is under way at a time, and the picture goes before the checks. */
  async refresh() {
    this.#isWanted = true;
    if (this.#isRunning) return;
    this.#isRunning = true;
    while (this.#isWanted) {
      this.#isWanted = false;
      const typed = { ref: this.#form.ref, values: this.#form.values };
      try {
        await this.#draw(typed);
        if (!this.#isWanted) await this.#review(typed);
      } catch (error) {
        // Saving reports the same trouble, and the last picture stays.
        asRefusal(error);
      }
    }
    this.#isRunning = false;
  }

  /** @param {{values: Form}} typed */
  async #draw(typed) {
    /** @type {Card} */
    const card = await post("draw", typed);
    const firstFaces = [0, 1].slice(0, card.faces);
    await Promise.all(firstFaces.map((face) => load(faceAddress(card, face))));
    this.card = card;
    redraw();
  }

  /** @param {{values: Form}} typed */
  async #review(typed) {
    const review = await post("review", typed);
    if (typed.values !== this.#form.values) return;
    this.remarks = review.remarks ?? [];
    this.offers = review.offers ?? [];
    this.#reviewed = typed.values;
    redraw();
  }
}

/** @param {string} src */
function load(src) {
  return new Promise((done) => Object.assign(new Image(), { onload: done, onerror: done, src }));
}
