// What the page's text fields have in common.

/** Attributes that stop a phone from changing what is typed. */
export const AS_TYPED = { type: "text", autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };

/** Attributes for a button beside a field, so that a tap on it leaves the keyboard up. */
export const KEEPS_FOCUS = { onmousedown: (event) => event.preventDefault() };

/** Attributes for a form that calls submit(form) and never leaves the page. */
export function submits(submit) {
  return {
    onsubmit(event) {
      event.preventDefault();
      submit(event.currentTarget);
    },
    // The Enter that picks a word in an input method is not the end of the entry. Safari marks it only by 229.
    onkeydown(event) {
      if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
    },
  };
}
