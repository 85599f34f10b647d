// Finds CSS that the oldest supported browsers would drop.
import { parse, walk } from "css-tree";
import { data, find, isTooNew, members } from "./data.js";

const { css } = data;

const everyType = (feature) =>
  members(feature).flatMap(([name, each]) => [[name, each], ...everyType(each)]);
const FUNCTIONS = new Map(everyType(css.types).reverse());

/** Calls `use(feature, name, line)` for each feature of a stylesheet, or of a `style` attribute. */
export function readStyles(text, use, context = "stylesheet") {
  const onParseError = (error) => use(css.selectors.nesting, "nesting, or a mistake", error.line);
  const tree = parse(text, { context, positions: true, parseCustomProperty: true, onParseError });
  walk(tree, function (node) {
    const saw = (feature, name, prefixes) => use(feature, name, node.loc?.start.line, prefixes);
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    if (this.rule && ["Rule", "Atrule"].includes(node.type)) saw(css.selectors.nesting, "nesting");
    if (node.type !== "Declaration") return readNode(node, this, saw);

    const siblings = this.block?.children.toArray() ?? [];
    const earlier = siblings.slice(0, siblings.indexOf(node)).map(({ property }) => property);
    const hasFallback = earlier.includes(node.property);
    if (hasFallback) return walk.skip;
    const isPrefixed = siblings.some(({ property }) => property === `-webkit-${node.property}`);
    const property = find(css.properties, node.property);
    if (node.property.startsWith("-webkit-")) return undefined;
    saw(property, node.property, isPrefixed ? ["-webkit-"] : []);
    return isTooNew(property) ? walk.skip : undefined;
  });
}

function readNode({ type, name, unit, selector, children }, { atrule, declaration }, saw) {
  if (type === "Atrule") saw(find(css["at-rules"], name), `@${name}`);
  if (type === "Feature") saw(find(css["at-rules"], atrule.name, name), `(${name})`);
  if (type === "FeatureRange" && atrule.name === "media") {
    saw(css["at-rules"].media.range_syntax, "a range in @media");
  }
  if (/^Pseudo/.test(type) && !name.startsWith("-")) saw(find(css.selectors, name), `:${name}`);
  if (type === "Nth" && selector) saw(css.selectors["nth-child"].of_syntax, "an+b of");
  if (type === "Dimension") saw(find(css.types.length, unit), `the unit ${unit}`);
  if (type === "Identifier" && declaration) {
    saw(find(css.properties, declaration.property, name), `${declaration.property}: ${name}`);
  }
  if (type === "Function") {
    saw(FUNCTIONS.get(name), `${name}()`);
    const isFrom = children.first?.name === "from";
    if (isFrom) saw(find(css.types.color, name, "relative_syntax"), `${name}(from)`);
  }
}
