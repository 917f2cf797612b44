// Fields for pictures and fonts, which are copied into the deck's folder.

import { h } from "../../../common/files/dom.js";
import { send } from "../shared/server.js";
import { sign } from "./controls.js";
import { desk, tell, tellOf } from "./desk.js";
import { field } from "./fields.js";

/** @import { About } from "./fields.js" */
/** @import { Sheet } from "./sheet.js" */

/** The same as the server's limit, which a browser would only hear of after sending it all. */
const MOST_UPLOAD_MB = 32;

/**
 * @param {Sheet} sheet
 * @param {string} key
 * @param {HTMLInputElement} chooser
 */
async function upload(sheet, key, chooser) {
  const file = chooser.files?.[0];
  if (!file) return;
  try {
    if (file.size > MOST_UPLOAD_MB * 2 ** 20) {
      tell({ text: `\`${file.name}\` is over the limit of ${MOST_UPLOAD_MB} MB; choose a smaller file`, isBad: true });
      return;
    }
    tell({ text: `Adding ${file.name} to the deck's folder` });
    const response = await send(`upload?for=${key}&name=${encodeURIComponent(file.name)}`, file);
    sheet.set({ [key]: await response.json() });
    tell(null);
  } catch (error) {
    tellOf(error);
  } finally {
    chooser.value = "";
  }
}

/**
 * A picture, or for the key font a font.
 * @param {Sheet} sheet
 * @param {About} about
 */
export function fileField(sheet, about) {
  const { key, label } = about;
  const path = sheet.values[key];
  const isFont = key === "font";
  const chooser = h("input", {
    id: `field-${key}`,
    type: "file",
    accept: isFont ? ".ttf,.otf,.ttc" : "image/png,image/jpeg",
    onchange: (event) => upload(sheet, key, event.target),
  });
  // The server has a picture once the file that names it has been read again.
  const src = `pictures/${path.split("/").map(encodeURIComponent).join("/")}?v=${desk.state?.version}`;
  const control = h(
    ".file",
    path && !isFont && h("img", { src, alt: "" }),
    path && h("span.path", path),
    h("span.chooser", chooser, path ? "Change" : `Choose a ${isFont ? "font" : "picture"}`),
    path && sign("×", `Remove the ${label.toLowerCase()}`, () => sheet.set({ [key]: "" })),
  );
  return field(sheet, about, control);
}
