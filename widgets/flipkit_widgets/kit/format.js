// Numbers and plurals as people say them. They agree with flipkit/probability/formats.py and
// flipkit/words.py, so a figure reads the same whether Python or a view writes it.

/**
 * 24.1, 0.0078 or 1,234: about three figures, or else exactly `digits` decimals. NaN is a dash.
 * @param {number} value
 * @param {number} [digits]
 * @returns {string}
 */
export function number(value, digits) {
  if (Number.isNaN(value)) return "–";
  const size = Math.abs(value);
  const isTiny = digits === undefined && size > 0 && size < 1e-6;
  if (isTiny || (size >= 1e15 && size < Infinity)) return scientific(value);
  if (digits !== undefined) return rounded(value, digits, digits);
  const decimals = size === 0 || size >= 1000 ? 0 : Math.max(1, 2 - Math.floor(Math.log10(size)));
  return rounded(value, 0, decimals + spare(value, decimals));
}

/**
 * 56.9% or 0.78%. Unless `digits` says so, a near thing never reads as 0% or 100%.
 * @param {number} chance
 * @param {number} [digits]
 * @returns {string}
 */
export function percent(chance, digits) {
  const value = meant(chance * 100);
  if (!Number.isFinite(value)) return number(value);
  if (digits !== undefined || Math.abs(value) >= 1e15) return `${number(value, digits)}%`;
  const room = Math.min(Math.abs(value), Math.abs(100 - value));
  const isAnEnd = room <= 1e-12 * value; // any closer to 100 is rounding error
  if (room < 1e-4 && !isAnEnd) return Math.abs(value) < 1 ? "<0.0001%" : ">99.9999%";
  const decimals = room < 1 && !isAnEnd ? 1 - Math.floor(Math.log10(room)) : 1;
  return `${rounded(value, 0, decimals + spare(chance, decimals + 2))}%`;
}

/**
 * How far apart two figures are as `number` shows them, so that a reader's sum agrees.
 * @param {number} first
 * @param {number} second
 * @param {number} digits
 */
export function gap(first, second, digits) {
  const [a, b] = [first, second].map((value) => Number(number(value, digits).replaceAll(",", "")));
  return number(Math.abs(a - b), digits);
}

/**
 * The word alone, for a label that stands apart from its figure.
 * @param {number} count
 * @param {string} thing
 */
export const plural = (count, thing, things = `${thing}s`) => (count === 1 ? thing : things);

/**
 * countOf(1, "card") is "1 card", and countOf(2, "miss", "misses") is "2 misses".
 * @param {number} count
 * @param {string} thing
 * @param {string} [things]
 */
export const countOf = (count, thing, things) => `${number(count)} ${plural(count, thing, things)}`;

/**
 * One more decimal, if it makes a number of sixteenths exact: 31.25%, as a student works it out.
 * @param {number} value
 * @param {number} decimals
 */
function spare(value, decimals) {
  return [16, 10 ** (decimals + 1)].every((parts) => Number.isInteger(parts * meant(value)))
    ? 1
    : 0;
}

/** @param {number} value */
function scientific(value) {
  const [figures, power] = value.toExponential(14).split("e");
  const text = Number(`${rounded(Number(figures), 0, 2)}e${power}`).toExponential();
  return text.replace(/(e[+-])(\d)$/, "$10$2");
}

/**
 * Arithmetic leaves crumbs: 0.285 × 100 is 28.499999999999996, and must round as 28.5 does.
 * @param {number} value
 */
const meant = (value) => Number(value.toPrecision(15));

/** @type {Map<string, Intl.NumberFormat>} Making one is slow, and animations format every frame. */
const formats = new Map();

/**
 * A half rounds away from zero, as at school.
 * @param {number} value
 * @param {number} fewest decimals
 * @param {number} most decimals
 */
function rounded(value, fewest, most) {
  const key = `${fewest} ${most}`;
  const options = { minimumFractionDigits: fewest, maximumFractionDigits: most };
  const format = formats.get(key) ?? new Intl.NumberFormat("en", options);
  formats.set(key, format);
  const text = format.format(meant(value));
  return /^-[0.]+$/.test(text) ? text.slice(1) : text;
}
