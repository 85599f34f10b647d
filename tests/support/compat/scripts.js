// Finds JavaScript that the oldest supported browsers can't run. It has no types to go by, so it
// knows a method by its name: one that only newer built-ins have.
import { parse } from "acorn";
import { full } from "acorn-walk";
import { data, find, INTERFACES, isTooNew, members } from "./data.js";
import { readStyles } from "./styles.js";

const { builtins, classes, regular_expressions: patterns } = data.javascript;
const INSTANCES = {
  window: "Window",
  document: "Document",
  navigator: "Navigator",
  crypto: "Crypto",
};
const EVERYDAY =
  /^(Document|Node|Range|Selection|Blob|Response|URL\w*|Abort\w+|\w*Element|\w*Event)$/;
const GIVE_ITERATORS = ["keys", "values", "entries", "matchAll"];

const everyday = Object.entries(INTERFACES)
  .filter(([name, each]) => (name in builtins || EVERYDAY.test(name)) && !isTooNew(each))
  .flatMap(([, each]) => members(each));
const old = new Set(everyday.filter(([, each]) => !isTooNew(each)).map(([name]) => name));
old.add("dispose"); // Lumino's widgets have one
const NEW_MEMBERS = new Map(everyday.filter(([name]) => !old.has(name)));

/** Calls `use(feature, name, line)` for each feature of a script, or only for its syntax. */
export function readScript(text, use, { syntaxOnly = false } = {}) {
  let tree;
  try {
    // The oldest browsers have all the syntax of 2022 but for the two things in readSyntax.
    tree = parse(text, { ecmaVersion: 2022, sourceType: "module", locations: true });
  } catch (error) {
    return use(data.javascript.statements.using, `syntax (${error.message})`, error.loc.line);
  }
  const declared = new Set();
  full(tree, (node, _, type) => {
    if (type === "VariablePattern" || node.local) declared.add((node.local ?? node).name);
  });
  full(tree, (node) => {
    const saw = (feature, name) => use(feature, name, node.loc.start.line);
    readSyntax(node, saw);
    if (syntaxOnly) return;
    readNames(node, declared, saw);
    readElement(node, saw);
  });
}

function readSyntax(node, saw) {
  if (node.type === "StaticBlock") saw(classes.static.initialization_blocks, "a static block");
  if (hasLookbehind(node.regex?.pattern)) saw(patterns.lookbehind_assertion, "lookbehind");
}

const hasLookbehind = (pattern = "") => /\(\?<[=!]/.test(pattern.replace(/\\./g, ""));

const givesArrays = (owner) => ["Object", "shelf"].includes(owner.name ?? owner.property?.name);

function readNames(node, declared, saw) {
  const written = node.type === "TemplateLiteral" ? node.quasis[0].value.cooked : node.value;
  if (typeof written === "string" && hasLookbehind(written)) {
    saw(patterns.lookbehind_assertion, "lookbehind");
  }
  if (node.type === "Identifier" && !declared.has(node.name)) {
    saw(find(INTERFACES, node.name) ?? find(data.api.Window, node.name), node.name);
  }
  if (node.type === "CallExpression" && node.callee.property) {
    const { object, property } = node.callee;
    // Names such as `take` and `escape` are anyone's. A built-in's own are judged further down.
    const isPlain = !/[A-Z]|^(take|drop|escape)$/.test(property.name);
    if (isPlain) saw(NEW_MEMBERS.get(property.name), `.${property.name}`);
    const source = object.callee;
    if (GIVE_ITERATORS.includes(source?.property?.name) && !givesArrays(source.object)) {
      saw(find(builtins.Iterator, property.name), `an iterator's .${property.name}`);
    }
  }
  if (node.type === "MemberExpression" && !node.computed) {
    const [owner, { name }] = [node.object.name, node.property];
    const known = !declared.has(owner) && find(INTERFACES, find(INSTANCES, owner) ?? owner);
    if (known) saw(find(known, `${name}_static`) ?? find(known, name), `${owner}.${name}`);
    // Data from Python has names in lower case, which may be any word. Those count only if called.
    else if (/[A-Z]/.test(name)) saw(NEW_MEMBERS.get(name), `.${name}`);
  }
}

/** The tag, attributes, events and styles in h("tag", {...}). */
function readElement({ callee, arguments: given }, saw) {
  if (callee?.name !== "h") return;
  const tag = String(given[0]?.value).split(".")[0];
  saw(find(data.html.elements, tag), `<${tag}>`);
  for (const { key, value } of given[1]?.properties ?? []) {
    const name = String(key?.name ?? key?.value);
    const event = `${name.replace(/^on/, "")}_event`;
    saw(find(data.html.elements, tag, name) ?? find(data.html.global_attributes, name), name);
    if (name.startsWith("on")) saw(find(data.api.Element, event), name);
    if (name === "style") readStyles(declarations(value), saw, "declarationList");
  }
}

function declarations(style) {
  const dashed = (key) =>
    String(key.name ?? key.value)
      .replace(/[A-Z]/g, "-$&")
      .toLowerCase();
  const written = (style.properties ?? []).filter((each) => each.key && !each.computed);
  const lines = written.map(({ key, value }) => `${dashed(key)}: ${value.value ?? 0}`);
  return style.value ?? lines.join(";");
}
