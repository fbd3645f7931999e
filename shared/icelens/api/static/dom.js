// Builds and updates elements. Strings only ever become text nodes, so a table's name or error cannot become markup.

const SVG_TAGS = new Set(["svg", "path", "rect"]);
const HANDLERS = ["onclick", "onchange", "oninput", "onpointermove"];

/** h("a.card.tile", {href, onclick}, ...children). Null and false children and attributes are left out. */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag) ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  element.classList.add(...classes);
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") Object.assign(element.style, value);
    else if (HANDLERS.includes(name)) element[name] = value;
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
  const wanted = nodes(children);
  wanted.forEach((node, index) => {
    const shown = parent.childNodes[index];
    if (!shown) parent.append(node);
    else if (shown.nodeName !== node.nodeName || shown.id !== node.id) shown.replaceWith(node);
    else if (node instanceof Element) updateElement(shown, node);
    else if (shown.data !== node.data) shown.data = node.data;
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild.remove();
}

function updateElement(shown, wanted) {
  for (const name of new Set([...shown.getAttributeNames(), ...wanted.getAttributeNames()])) {
    const value = wanted.getAttribute(name);
    if (value === shown.getAttribute(name)) continue;
    if (name === "style") shown.style.cssText = wanted.style.cssText; // the page's policy refuses the attribute
    else if (value === null) shown.removeAttribute(name);
    else shown.setAttribute(name, value);
  }
  if (shown.type === "range") shown.value = wanted.value;
  for (const name of HANDLERS) shown[name] = wanted[name];
  update(shown, ...wanted.childNodes);
}
