/** What Python and NumPy have built in. */

/** @typedef {ArrayLike<number> & Iterable<number>} Numbers */

/** @param {Numbers} numbers */
export function sum(numbers) {
  let total = 0;
  for (let n = 0; n < numbers.length; n++) total += numbers[n];
  return total;
}

/** @param {Numbers} numbers */
export const mean = (numbers) => sum(numbers) / numbers.length;

/** @param {Numbers} first @param {Numbers} second */
export function dot(first, second) {
  let total = 0;
  for (let n = 0; n < first.length; n++) total += first[n] * second[n];
  return total;
}

/** The standard deviation. @param {Numbers} numbers */
export const deviation = (numbers) =>
  Math.sqrt(Math.max(0, dot(numbers, numbers) / numbers.length - mean(numbers) ** 2));

/** @param {Numbers} numbers @param {number} percent */
export function percentile(numbers, percent) {
  const sorted = new Float32Array(numbers).sort();
  const place = ((sorted.length - 1) * percent) / 100;
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

/** @param {Numbers} numbers */
export const median = (numbers) => percentile(numbers, 50);

/** @param {number} number @param {number} least @param {number} most */
export const clamp = (number, least, most) => Math.min(Math.max(number, least), most);

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, n) => n);

/** Least first, and equal ones in their order. @template T @param {T[]} items @param {(item: T) => number} key */
export function sortedBy(items, key) {
  return items
    .map((item) => ({ item, key: key(item) }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item);
}

/** The first of the greatest. @template T @param {T[]} items @param {(item: T) => number} key */
export const maxBy = (items, key) => sortedBy(items, (item) => -key(item))[0];

/** The last `by` items moved to the front. @template T @param {T[]} items @param {number} by */
export const rolled = (items, by) => [...items.slice(-by), ...items.slice(0, -by)];

/** The `x` for which `rows` times `x` is `values`, by Gauss-Jordan elimination. @param {number[][]} rows @param {number[]} values */
export function solve(rows, values) {
  const system = rows.map((row, n) => [...row, values[n]]);
  for (let n = 0; n < system.length; n++) {
    let best = n;
    for (let other = n + 1; other < system.length; other++) {
      if (Math.abs(system[other][n]) > Math.abs(system[best][n])) best = other;
    }
    const pivot = system[best];
    [system[best], system[n]] = [system[n], pivot];
    for (const row of system) {
      const factor = row[n] / pivot[n];
      if (row !== pivot) for (let column = n; column < row.length; column++) row[column] -= factor * pivot[column];
    }
  }
  return system.map((row, n) => row[system.length] / row[n]);
}
