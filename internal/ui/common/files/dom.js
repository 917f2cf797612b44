// Pages describe themselves with h(), and a redraw changes only what differs.
// So an element keeps its focus, its keyboard and its animation, and text is only ever text.

/**
 * Attributes and on... handlers, with a few names of their own.
 * @typedef {object} SpecialProps
 * @property {string | number} [key] Tells siblings apart. With another key, an element is made anew.
 * @property {unknown} [class] A class, or a list in which false values are skipped.
 * @property {Record<string, string | number>} [vars] CSS variables, without their dashes.
 * @property {string | number} [value] What a field holds while nobody is typing in it.
 * @property {boolean} [checked]
 * @property {(element: any) => void} [mounted] Runs once, when the element is in the page.
 *
 * @typedef {SpecialProps & {[name: `on${string}`]: ((event: any) => unknown) | undefined}} KnownProps
 * @typedef {KnownProps & Record<string, unknown>} Props
 * @typedef {View | string | number | boolean | null | undefined | Children} Child
 * @typedef {Array<Child>} Children
 */

/** The description of one element. */
export class View {
  /**
   * @param {string} selector
   * @param {Props} props
   * @param {Child[]} children
   */
  constructor(selector, props, children) {
    const [tag, ...classes] = selector.split(".");
    const { key = "", vars = {}, value, checked, mounted, ...attributes } = props;
    const className = [classes, attributes.class].flat().filter(Boolean).join(" ");
    this.tag = tag || "div";
    this.key = `${selector}/${key}`;
    /** @type {Record<string, any>} */
    this.attributes = { ...attributes, class: className || null };
    this.vars = vars;
    this.value = value;
    this.checked = checked;
    this.mounted = mounted;
    this.children = flatten(children);
  }
}

/**
 * Describes an element: h("button.gold", { onclick }, "Call"). A child that is false, null or empty is skipped.
 * @param {string} selector A tag, which is div if left out, and classes.
 * @param {Props | Child} [first]
 * @param {Child[]} children
 * @returns {View}
 */
export function h(selector, first, ...children) {
  if (first?.constructor === Object) {
    return new View(selector, /** @type {Props} */ (first), children);
  }
  return new View(selector, {}, [/** @type {Child} */ (first), children]);
}

/**
 * @param {Child} child
 * @returns {(View | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child instanceof View) return [child];
  return child || child === 0 ? [String(child)] : [];
}

/** @type {WeakMap<EventTarget, View>} */
const drawn = new WeakMap();

/** @param {Event} event */
function handle(event) {
  const view = event.currentTarget && drawn.get(event.currentTarget);
  view?.attributes[`on${event.type}`]?.(event);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {unknown} value
 */
function setAttribute(element, name, value) {
  const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
  if (isFlag) element.toggleAttribute(name, value);
  else if (value === undefined || value === null) element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/**
 * @param {HTMLElement} element
 * @param {View} next
 */
function patch(element, next) {
  const last = drawn.get(element);
  // A view that was kept from the last drawing has nothing new.
  if (last === next) return;
  drawn.set(element, next);
  for (const name of Object.keys({ ...last?.attributes, ...next.attributes })) {
    const value = next.attributes[name];
    if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
    else if (value !== last?.attributes[name]) setAttribute(element, name, value);
  }
  for (const name of Object.keys({ ...last?.vars, ...next.vars })) {
    const value = next.vars[name];
    if (value !== last?.vars[name]) element.style.setProperty(`--${name}`, String(value ?? ""));
  }
  render(element, next.children);
  patchField(/** @type {HTMLInputElement} */ (element), next);
}

/**
 * @param {HTMLInputElement} field
 * @param {View} view
 */
function patchField(field, { checked, value }) {
  if (checked !== undefined) field.checked = checked;
  // What someone is typing is theirs until they leave the field.
  const isFree = value !== undefined && field !== document.activeElement;
  if (isFree && field.value !== String(value)) field.value = String(value);
}

/**
 * Takes the node that drew this child last time out of spare, or makes one.
 * @param {View | string} child
 * @param {ChildNode[]} spare
 * @returns {ChildNode}
 */
function nodeFor(child, spare) {
  const isText = typeof child === "string";
  const found = spare.findIndex((node) => (isText ? node instanceof Text : drawn.get(node)?.key === child.key));
  if (found >= 0) return spare.splice(found, 1)[0];
  return isText ? document.createTextNode("") : document.createElement(child.tag);
}

/**
 * Makes content all that parent holds, at once.
 * @param {Element} parent
 * @param {Child} content
 */
function render(parent, content) {
  const children = flatten(content);
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => nodeFor(child, spare));
  // Removing first means that what stays is not moved, which would take its focus.
  for (const node of spare) node.remove();
  for (const [index, child] of children.entries()) {
    const node = nodes[index];
    const isNew = !node.parentNode;
    const occupant = parent.childNodes[index] ?? null;
    if (occupant !== node) parent.insertBefore(node, occupant);
    if (typeof child === "string") {
      if (node.textContent !== child) node.textContent = child;
      continue;
    }
    patch(/** @type {HTMLElement} */ (node), child);
    if (isNew) child.mounted?.(node);
  }
}

let draw = () => {};
let isQueued = false;
let alarm = { at: Infinity, id: 0 };

/**
 * Makes view() the content of #app, now and at each redraw.
 * @param {() => Child} view
 * @param {() => void} [afterwards] Runs after each drawing.
 */
export function mount(view, afterwards) {
  const app = document.getElementById("app");
  // old-browser.js takes #app away when the page cannot work.
  if (!app) return;
  draw = () => {
    render(app, view());
    afterwards?.();
  };
  redraw();
}

/** Draws the page again, once, when the running script is done. */
export function redraw() {
  if (isQueued) return;
  isQueued = true;
  queueMicrotask(() => {
    isQueued = false;
    draw();
  });
}

/**
 * Redraws no later than ms from now. A view calls it again each time that it is drawn.
 * @param {number} ms
 */
export function redrawIn(ms) {
  const at = performance.now() + ms;
  if (at >= alarm.at) return;
  clearTimeout(alarm.id);
  const ring = () => {
    alarm = { at: Infinity, id: 0 };
    redraw();
  };
  alarm = { at, id: setTimeout(ring, Math.ceil(ms)) };
}
