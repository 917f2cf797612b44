// One open form: what is typed in it, what the file was last known to say, and saving the difference.

import { redraw } from "../../../common/files/dom.js";
import { asRefusal, post } from "../shared/server.js";
import { Trial } from "../shared/trial.js";
import { Proof } from "./proof.js";
import { stash, tab } from "./stash.js";

/** @import { Refusal } from "../shared/server.js" */
/** @import { Form, Ref } from "../shared/types.js" */

/** Typing is saved after a pause, or else after the longest wait. Within a burst it is undone as one. */
const [PAUSE, LONGEST_WAIT, BURST] = [300, 2000, 1500];

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Runs requests that read or write the files one at a time, so that no reply is older than the one before.
 * @template T
 * @param {() => Promise<T>} task
 */
export function inTurn(task) {
  const result = queue.then(task);
  queue = result.catch(() => {});
  return result;
}

export class Sheet {
  uid = crypto.randomUUID();
  /** @type {Form} */
  values = {};
  /** @type {Form} */
  base = {};
  /** The keys whose values are not in the file yet. @type {Set<string>} */
  unsaved = new Set();
  /** What the file says for each unsaved key that was changed elsewhere too. @type {Form} */
  conflicts = {};
  /** @type {Refusal | null} */
  refusal = null;
  isNew = false;
  /** A new card's id is made from its prompt, until its author leaves it, prints it or types an id. */
  idFollows = false;
  /** Ids that the list of cards may still show this one under. @type {string[]} */
  formerIDs = [];
  proof = new Proof(this);
  trial = new Trial();

  #typing = { key: "", at: 0, group: "" };
  #timer = 0;
  #waitingSince = 0;

  /** @param {Ref} ref */
  constructor(ref) {
    this.ref = ref;
  }

  get isLoaded() {
    return "id" in this.values;
  }

  /**
   * Takes a value that is still being typed.
   * @param {string} key
   * @param {unknown} value
   */
  type(key, value) {
    const now = performance.now();
    const goesOn = key === this.#typing.key && now - this.#typing.at < BURST;
    this.#typing = { key, at: now, group: goesOn ? this.#typing.group : crypto.randomUUID() };
    this.#take({ [key]: value });
    this.#waitingSince ||= now;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.sync(), Math.min(PAUSE, this.#waitingSince + LONGEST_WAIT - now));
  }

  /**
   * Takes a finished change, which is one step to undo.
   * @param {Form} changes
   */
  set(changes) {
    this.#typing = { key: "", at: 0, group: "" };
    this.#take(changes);
    this.sync();
  }

  /** @param {Form} changes */
  #take(changes) {
    this.values = { ...this.values, ...changes };
    for (const key of Object.keys(changes)) this.unsaved.add(key);
    if ("id" in changes) this.idFollows = false;
    this.#changed();
  }

  #changed() {
    stash(this);
    this.proof.refresh();
    redraw();
  }

  /**
   * Ends a conflict. The file's value becomes the base either way, so a yet newer one is a new conflict.
   * @param {string} key
   * @param {"mine" | "theirs"} winner
   */
  settle(key, winner) {
    this.base[key] = this.conflicts[key];
    delete this.conflicts[key];
    this.set({ [key]: winner === "mine" ? this.values[key] : this.base[key] });
  }

  /** Gives up what could not be saved. */
  discard() {
    this.values = { ...this.values, ...this.base };
    this.unsaved.clear();
    this.conflicts = {};
    this.#changed();
    return this.sync();
  }

  /** Writes the whole form as a new card, after its own has gone from the file. */
  keepAsNew() {
    this.isNew = true;
    this.conflicts = {};
    this.set(this.values);
  }

  /** Saves what is unsaved, and reads what has changed elsewhere. */
  sync() {
    clearTimeout(this.#timer);
    this.#waitingSince = 0;
    return inTurn(async () => {
      try {
        await this.#exchange();
        this.refusal = null;
      } catch (error) {
        this.refusal = asRefusal(error);
      }
      stash(this);
      redraw();
    });
  }

  async #exchange() {
    const keys = [...this.unsaved].filter((key) => !(key in this.conflicts));
    const changes = Object.fromEntries(keys.map((key) => [key, this.values[key]]));
    const { ref, isNew, idFollows, base } = this;
    const saved = await post("save", { tab, group: this.#typing.group, ref, isNew, idFollows, base, changes });
    if (saved.ref.id !== ref.id) this.formerIDs.push(ref.id);
    this.ref = saved.ref;
    this.isNew &&= saved.ref.id === "";
    Object.assign(this.conflicts, saved.conflicts);
    for (const key of keys.filter((key) => !(key in saved.conflicts))) {
      this.base[key] = changes[key];
      if (this.values[key] === changes[key]) this.unsaved.delete(key);
    }
    // An unsaved key keeps its old base, so that saving it finds the other change.
    const news = Object.entries(saved.news).filter(([key]) => !this.unsaved.has(key));
    if (news.length === 0) return;
    this.base = { ...this.base, ...Object.fromEntries(news) };
    this.values = { ...this.values, ...Object.fromEntries(news) };
    this.proof.refresh();
  }
}
