// Pages describe themselves with h(), and redraw() changes only what differs.
// So an element keeps its focus, its keyboard and its animation, and text is only ever text.

/**
 * Describes an element: h("button.gold", {onclick}, "Call"). Beside attributes and
 * on... handlers, props may hold key, vars (CSS variables), value, checked and mounted.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const props = rest[0]?.constructor === Object && !rest[0].tag ? rest.shift() : {};
  const children = rest.flat(Infinity).filter((child) => child || child === 0);
  const { key = "", vars = {}, value, checked, mounted, ...attributes } = props;
  attributes.class = [...classes, ...[attributes.class].flat()].filter(Boolean).join(" ") || null;
  return { tag: tag || "div", key: `${selector}/${key}`, attributes, vars, value, checked, mounted, children };
}

const drawn = new WeakMap();

function patch(element, next) {
  const last = drawn.get(element) ?? { attributes: {}, vars: {} };
  drawn.set(element, next);
  for (const name of Object.keys({ ...last.attributes, ...next.attributes })) {
    const value = next.attributes[name];
    if (name.startsWith("on")) listen(element, name, last.attributes);
    else if (value !== last.attributes[name]) setAttribute(element, name, value);
  }
  for (const [name, value] of Object.entries(next.vars)) {
    if (value !== last.vars[name]) element.style.setProperty(`--${name}`, value);
  }
  patchChildren(element, next.children);
  if (next.checked !== undefined) element.checked = next.checked;
  // What someone is typing is theirs until they leave the field.
  if (next.value !== undefined && element !== document.activeElement && element.value !== String(next.value)) {
    element.value = next.value;
  }
}

function handle(event) {
  drawn.get(event.currentTarget).attributes[`on${event.type}`]?.(event);
}

function listen(element, name, had) {
  if (!(name in had)) element.addEventListener(name.slice(2), handle);
}

function setAttribute(element, name, value) {
  if (value === undefined || value === null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}

function patchChildren(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const found = spare.findIndex((node) => drawn.get(node)?.key === child.key);
    if (found >= 0) return spare.splice(found, 1)[0];
    return child.tag ? document.createElement(child.tag) : document.createTextNode("");
  });
  // Removing first means that what stays is not moved, which would take its focus.
  for (const node of spare) node.remove();
  children.forEach((child, i) => {
    const node = nodes[i];
    const isNew = !node.parentNode;
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
    if (child.tag) patch(node, child);
    else if (node.textContent !== String(child)) node.textContent = child;
    if (isNew) child.mounted?.(node);
  });
}

let draw = () => {};
let queued = false;
let alarm = { at: Infinity };

/** Makes view() the page's content. afterwards runs after each drawing. */
export function mount(view, afterwards = () => {}) {
  draw = () => {
    patchChildren(document.getElementById("app"), [view()]);
    afterwards();
  };
  redraw();
}

export function redraw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    draw();
  });
}

/** Redraws no later than ms from now. Views call it again each time that they are drawn. */
export function redrawIn(ms) {
  const at = performance.now() + ms;
  if (at >= alarm.at) return;
  clearTimeout(alarm.id);
  const ring = () => {
    alarm = { at: Infinity };
    redraw();
  };
  alarm = { at, id: setTimeout(ring, Math.ceil(ms)) };
}
