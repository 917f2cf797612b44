// What the editor has open, and what can be done to whole cards.

import { redraw } from "../../../common/files/dom.js";
import { wear } from "../../../common/files/look.js";
import { asRefusal, post } from "../shared/server.js";
import { inTurn, Sheet } from "./sheet.js";
import { stash, tab, takeOrphans } from "./stash.js";

/** @import { Child } from "../../../common/files/dom.js" */
/** @import { Card, Ref, Section, Snapshot } from "../shared/types.js" */

/** @type {Ref} */
export const HEADER = { section: "deck", file: "", id: "", nth: 0 };

export const desk = {
  /** @type {Snapshot | null} */
  state: null,
  isLive: true,
  /** @type {Sheet | null} */
  sheet: null,
  /** Forms that were left with something unsaved. @type {Sheet[]} */
  left: [],
  steps: { undo: 0, redo: 0 },
  /** @type {{text: string, isBad?: boolean, canUndo?: boolean} | null} */
  notice: null,
  /** @type {(() => Child) | null} */
  dialog: null,
  /** In a narrow window, the list of cards takes the form's place. */
  showsList: false,
  /** @type {{path: string, print: Record<string, string[]>}} */
  about: { path: "", print: {} },
};

let place = 0;
let noticeTimer = 0;
/** The form that is being read, to be shown unless another is asked for first. @type {Sheet | null} */
let awaited = null;

/** @param {typeof desk.notice} notice */
export function tell(notice) {
  desk.notice = notice;
  clearTimeout(noticeTimer);
  if (notice && !notice.isBad) noticeTimer = setTimeout(tell, 8000, null);
  redraw();
}

/** @param {unknown} error */
export function tellOf(error) {
  tell({ text: asRefusal(error).message, isBad: true });
}

/** @param {typeof desk.dialog} view */
export function showDialog(view) {
  desk.dialog = view;
  redraw();
}

/**
 * @param {Ref} a
 * @param {Ref} b
 */
function isSame(a, b) {
  return a.section === b.section && a.file === b.file && a.id === b.id && a.nth === b.nth;
}

/**
 * Finds a form's card in the list, which may be a save behind.
 * @param {Sheet | null} sheet
 */
export function cardOf(sheet) {
  if (!sheet || sheet.isNew) return null;
  for (const id of [sheet.ref.id, ...sheet.formerIDs.slice(-3).reverse()]) {
    const ref = { ...sheet.ref, id };
    const card = desk.state?.cards.find((card) => isSame(card.ref, ref));
    if (card) return card;
  }
  return null;
}

/** @param {Sheet | null} sheet */
export function show(sheet) {
  const old = desk.sheet;
  if (old?.unsaved.size && old !== sheet) {
    desk.left.push(old);
    old.sync();
  }
  desk.left = desk.left.filter((other) => other !== sheet);
  desk.sheet = sheet;
  if (sheet?.isLoaded && !sheet.proof.card) sheet.proof.refresh();
  desk.showsList = false;
  awaited = null;
  redraw();
}

/**
 * Reads a form, and shows it once it is there.
 * @param {Ref} ref
 */
export async function open(ref) {
  const sheet = desk.left.find((other) => isSame(other.ref, ref)) ?? new Sheet(ref);
  awaited = sheet;
  if (desk.sheet?.unsaved.size) desk.sheet.sync();
  await sheet.sync();
  if (awaited === sheet) show(sheet.refusal?.kind === "gone" && !sheet.unsaved.size ? null : sheet);
  return sheet;
}

/**
 * Shows an empty card, which reaches the file with the first thing typed in it.
 * @param {Section} section
 */
export async function startCard(section) {
  const cards = desk.state?.cards ?? [];
  const file = (cardOf(desk.sheet) ?? cards.at(-1))?.ref.file ?? "";
  const sheet = Object.assign(new Sheet({ section, file, id: "", nth: 0 }), { isNew: true, idFollows: true });
  awaited = sheet;
  await sheet.sync();
  if (awaited !== sheet) return;
  if (sheet.refusal) tellOf(sheet.refusal);
  show(sheet.refusal ? desk.sheet : sheet);
}

export function unsavedSheets() {
  return [desk.sheet ?? [], desk.left].flat().filter((sheet) => sheet.unsaved.size > 0);
}

/** Tells whether all that was typed is now in the files. */
export async function saveAll() {
  await Promise.all(unsavedSheets().map((sheet) => sheet.sync()));
  return unsavedSheets().length === 0;
}

/**
 * Sends a change to whole cards or files, after what has been typed.
 * @param {string} path
 * @param {() => object} request Is asked only then, since saving may give a card another id.
 * @returns {Promise<Ref | null>} Null if it was refused.
 */
async function act(path, request) {
  tell(null);
  await saveAll();
  try {
    return await inTurn(() => post(path, { tab, ...request() }));
  } catch (error) {
    tellOf(error);
    return null;
  } finally {
    countSteps();
  }
}

async function countSteps() {
  desk.steps = await inTurn(() => post("steps", { tab })).catch(() => desk.steps);
  redraw();
}

/** @param {Sheet} sheet */
export async function copyCard(sheet) {
  const ref = await act("copy", () => ({ ref: sheet.ref }));
  if (!ref) return;
  const copy = await open(ref);
  copy.idFollows = true;
  tell({ text: "This is the copy", canUndo: true });
}

/** @param {Sheet} sheet */
export async function deleteCard(sheet) {
  const card = cardOf(sheet);
  await saveAll();
  if (!sheet.isNew && !(await act("delete", () => ({ ref: sheet.ref, base: sheet.base })))) return;
  sheet.unsaved.clear();
  stash(sheet);
  const others = desk.state?.cards.filter((other) => other.slot !== card?.slot) ?? [];
  show(null);
  if (!sheet.isNew) tell({ text: "The card is deleted", canUndo: true });
  if (others.length > 0) await open(others[Math.min(place, others.length - 1)].ref);
}

/**
 * @param {Card} card
 * @param {Card} to
 */
export function moveCard(card, to) {
  return act("move", () => ({ ref: card.ref, to: to.ref }));
}

/** @param {number} fix */
export function fixFile(fix) {
  const version = desk.state?.version;
  return act("fix", () => ({ version, fix }));
}

/** @param {"undo" | "redo"} direction */
export async function takeBack(direction) {
  const ref = await act(direction, () => ({}));
  if (!ref) return;
  if (ref.section && !(desk.sheet && isSame(ref, desk.sheet.ref))) await open(ref);
  else await desk.sheet?.sync();
}

/** @param {Snapshot | null} state */
export async function follows(state) {
  desk.isLive = state !== null;
  redraw();
  if (!state) return;
  desk.state = state;
  document.title = `${state.name} · antedeck editor`;
  wear({ color: state.color });
  await adoptOrphans();
  await Promise.all([desk.sheet ?? [], desk.left].flat().map((sheet) => catchUp(sheet, state)));
  desk.left = desk.left.filter((sheet) => sheet.unsaved.size > 0);
  desk.sheet?.proof.refresh();
  countSteps();
  await showSomething();
}

/** Keeps a card in sight: the open one, or once that has gone, the one in its place. */
export async function showSomething() {
  const cards = desk.state?.cards ?? [];
  const card = cardOf(desk.sheet);
  if (card) place = cards.indexOf(card);
  if (awaited) return;
  if (desk.sheet?.refusal?.kind === "gone" && !desk.sheet.unsaved.size) show(null);
  if (!desk.sheet && cards.length > 0) await open(cards[Math.min(place, cards.length - 1)].ref);
}

/**
 * Also follows a card that has moved to another of the deck's files.
 * @param {Sheet} sheet
 * @param {Snapshot} state
 */
async function catchUp(sheet, state) {
  await sheet.sync();
  const { section, id, file } = sheet.ref;
  const moved = state.cards.find(({ ref }) => ref.section === section && ref.id === id && ref.file !== file);
  if (sheet.refusal?.kind !== "gone" || !moved) return;
  sheet.ref = moved.ref;
  await sheet.sync();
}

async function adoptOrphans() {
  for (const { ref, isNew, base, values, unsaved } of await takeOrphans()) {
    const sheet = Object.assign(new Sheet(ref), { isNew, base, values, unsaved: new Set(unsaved) });
    stash(sheet);
    if (desk.sheet) desk.left.push(sheet);
    else show(sheet);
    tell({ text: "What you typed earlier, and was not saved then, is back" });
  }
}
