// What the pages take from package common, by one path.
export * from "../../../common/files/dom.js";
export * from "../../../common/files/look.js";
export * from "../../../common/files/say.js";
export * from "../../../common/files/taps.js";
