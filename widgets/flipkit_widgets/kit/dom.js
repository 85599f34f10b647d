// Describe the page with h(), and patch() changes only what differs. Text is never parsed as HTML.
import { guard } from "./faults.js";

const SVG = "http://www.w3.org/2000/svg";
const LIVE = new Set(["value", "checked"]); // what the user changes; set after the children exist
const drawn = new WeakMap(); // DOM node -> the description that it shows

class Description {
  constructor(tag, props, children) {
    Object.assign(this, { tag, props, children });
  }
}

/** h("button.big", {onclick}, "Flip") describes an element. The props may be left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const props = children[0]?.constructor === Object ? { ...children.shift() } : {};
  props.class = classNames([classes, props.class]) || null;
  return new Description(tag || "div", props, children);
}

function classNames(value) {
  if (Array.isArray(value)) return value.map(classNames).filter(Boolean).join(" ");
  if (value?.constructor === Object) return classNames(Object.keys(value).filter((name) => value[name]));
  return value || "";
}

/**
 * Make `parent` hold `children`. `afterEvent` is called after each event handler.
 * While `isWaiting` for Python's answer, a switch stays as the user left it and doesn't snap back.
 */
export function patch(parent, children, afterEvent = () => {}, isWaiting = false) {
  const context = { afterEvent, isWaiting, created: [] };
  patchChildren(parent, children, context);
  for (const [ref, element] of context.created) ref(element);
}

// A child is known by its key, or else by its place. An absent child (null) still holds its
// place, so showing a message above an input does not replace the input.
function identify(children, place = "", found = []) {
  if (Array.isArray(children)) {
    children.forEach((child, index) => identify(child, `${place}/${index}`, found));
  } else if (children instanceof Node) {
    found.push([children, children]);
  } else if (children instanceof Description) {
    const { key } = children.props;
    found.push([`${children.tag} ${key == null ? place : `#${key}`}`, children]);
  } else if (children != null && typeof children !== "boolean") {
    found.push([place, String(children)]);
  }
  return found;
}

function patchChildren(parent, children, context) {
  const old = new Map();
  for (const node of parent.childNodes) {
    if (node.dataset?.guest !== undefined) continue; // a notice from away.js
    const id = drawn.get(node)?.id ?? node;
    if (old.has(id)) old.get(id).push(node);
    else old.set(id, [node]);
  }
  const nodes = identify(children).map(([id, child]) => {
    const node = old.get(id)?.shift();
    if (child instanceof Node) return child;
    if (child instanceof Description) return patchElement(node ?? create(parent, child, context), id, child, context);
    const text = node ?? document.createTextNode(child);
    if (text.data !== child) text.data = child;
    drawn.set(text, { id });
    return text;
  });
  for (const unused of old.values()) unused.forEach((node) => node.remove());
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

function create(parent, { tag, props }, context) {
  const isSvg = tag === "svg" || (parent.namespaceURI === SVG && parent.localName !== "foreignObject");
  const element = isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (props.ref) context.created.push([props.ref, element]);
  return element;
}

function patchElement(element, id, { props, children }, context) {
  const before = drawn.get(element)?.props ?? {};
  drawn.set(element, { id, props, afterEvent: context.afterEvent });
  for (const name of Object.keys({ ...before, ...props })) {
    if (props[name] !== before[name] && !LIVE.has(name)) setProp(element, name, props[name]);
  }
  if (props.html == null) patchChildren(element, children, context);
  const isPending = context.isWaiting && props.checked === before.checked;
  if ("checked" in props && !isPending) element.checked = Boolean(props.checked);
  const isDragged = element.type === "range" && element.matches(":active");
  if (props.value !== before.value && !isDragged) {
    if (props.value == null && !element.matches("input, textarea, select")) element.removeAttribute("value");
    else if (element.value !== String(props.value ?? "")) element.value = props.value ?? "";
  }
  return element;
}

function handle(event) {
  const { props, afterEvent } = drawn.get(this);
  const result = guard(this, () => props[`on${event.type}`]?.(event));
  afterEvent();
  if (result instanceof Promise) result.then(afterEvent);
}

function setProp(element, name, value) {
  if (name === "key" || name === "ref") return;
  if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
  else if (name === "html") element.innerHTML = value ?? "";
  else if (name === "style") element.style.cssText = cssText(value);
  else if (name.startsWith("aria-") && value != null) element.setAttribute(name, value);
  else if (value == null || value === false) element.removeAttribute(name);
  else element.setAttribute(name, value === true ? "" : value);
}

function cssText(style) {
  if (style?.constructor !== Object) return style || "";
  const dashed = (name) => (name.startsWith("--") ? name : name.replace(/[A-Z]/g, "-$&").toLowerCase());
  return Object.entries(style)
    .filter(([, value]) => value != null && value !== false)
    .map(([name, value]) => `${dashed(name)}: ${value}`)
    .join("; ");
}
