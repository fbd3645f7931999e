// Builds and updates elements. Strings only ever become text nodes, so a table's name or error cannot become markup.

const SVG_TAGS = new Set(["svg", "path", "rect"]);
const HANDLERS = ["onclick", "onchange", "oninput", "onpointermove", "onsubmit"];

/**
 * Makes an element, as in h("a.card.tile", {href, onclick}, ...children).
 * Children and attributes that are null or false are left out.
 * Each member of a list needs a `key`, by which it stays the same element wherever it moves.
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") Object.assign(element.style, value);
    else if (name === "key" || HANDLERS.includes(name)) element[name] = value;
    else if (value != null && value !== false) element.setAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

// An absent child keeps its place, so that its siblings stay the same elements when it appears.
const nodes = (children) =>
  children.flat(Infinity).map((child) => {
    if (child == null || child === false) return new Comment();
    return child instanceof Node ? child : new Text(child);
  });

/** Change the children in place, which keeps focus, selection and scroll. */
export function update(parent, ...children) {
  const shownByKey = new Map();
  for (const node of parent.childNodes) {
    if (!shownByKey.has(node.key)) shownByKey.set(node.key, []);
    shownByKey.get(node.key).push(node);
  }
  const kept = nodes(children).map((wanted) => {
    const shown = shownByKey.get(wanted.key)?.shift();
    if (shown?.nodeName !== wanted.nodeName) return wanted;
    if (wanted instanceof Element) updateElement(shown, wanted);
    else if (shown.data !== wanted.data) shown.data = wanted.data;
    return shown;
  });
  const isKept = new Set(kept);
  for (const node of [...parent.childNodes]) if (!isKept.has(node)) node.remove();
  arrange(parent, kept);
}

/** Puts the children in order. An element loses focus when it is moved, so the others move around the focused one. */
function arrange(parent, children) {
  let next = parent.firstChild;
  for (const node of children) {
    if (node.parentNode === parent && node.contains(document.activeElement)) next = node;
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function updateElement(shown, wanted) {
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (value === shown.getAttribute(name) || name === "open") continue; // only the reader folds a <details>
    if (name === "style")
      shown.style.cssText = wanted.style.cssText; // the page's policy refuses the attribute
    else if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
  for (const name of HANDLERS) shown[name] = wanted[name];
  update(shown, ...wanted.childNodes);
  resetControl(shown);
}

/**
 * Makes a control show what its attributes say, which a browser stops doing once someone has used it.
 * A box in which someone is typing is left alone.
 */
export function resetControl(element) {
  if (element.nodeName === "SELECT") element.value = element.querySelector("[selected]")?.value ?? "";
  else if (element.nodeName === "INPUT" && (element.type === "range" || element !== document.activeElement))
    element.value = element.defaultValue;
}
