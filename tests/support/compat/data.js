// Which features the oldest supported browsers lack, by MDN's compatibility data.
import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { safari_ios: "16.2", chrome: "111" };

const isAfter = (version, oldest) =>
  version.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) > 0;

/** Whether one of MDN's statements of support holds in the oldest version. */
function holds(statement, oldest, prefixes) {
  const { version_added: added, prefix, flags, alternative_name: otherName } = statement;
  if (!added || flags || otherName || (prefix && !prefixes.includes(prefix))) return false;
  const removed = statement.version_removed;
  return !isAfter(added, oldest) && (!removed || isAfter(removed, oldest));
}

/** The browsers that lack a feature, such as ["chrome 111"]. `prefixes` are those also written. */
export function lacking(feature, prefixes = []) {
  if (!feature?.__compat) return [];
  const has = ([browser, oldest]) =>
    [feature.__compat.support[browser] ?? []].flat().some((each) => holds(each, oldest, prefixes));
  return Object.entries(OLDEST)
    .filter((entry) => !has(entry))
    .map((entry) => entry.join(" "));
}

export const isTooNew = (feature, prefixes) => lacking(feature, prefixes).length > 0;

export const members = (feature) => Object.entries(feature).filter(([name]) => name !== "__compat");

/** The feature at a path below `root`, if MDN has one. */
export const find = (root, ...path) =>
  path.reduce((at, name) => (at && Object.hasOwn(at, name) ? at[name] : undefined), root);

export const INTERFACES = { ...data.api, ...data.javascript.builtins };

/** Every built-in that one of the oldest browsers lacks, as [global] or [global, MDN's member]. */
export function newBuiltIns() {
  return Object.entries(INTERFACES).flatMap(([name, feature]) => {
    const newer = members(feature).filter(([member, each]) => member !== name && isTooNew(each));
    return [...(isTooNew(feature) ? [[name]] : []), ...newer.map(([member]) => [name, member])];
  });
}
