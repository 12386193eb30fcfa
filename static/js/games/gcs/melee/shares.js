/** Dividing a total among groups of opponents. Every list of shares adds up to its total. */

/** All of it against the weakest defence. @param {number} total @param {number[]} blacks */
export function atWeakest(total, blacks) {
  const weakest = blacks.indexOf(Math.min(...blacks));
  return blacks.map((_, index) => (index === weakest ? total : 0));
}

/** Just enough for each attack in turn, and what is left over to the last. @param {number} total @param {number[]} reds */
export function blocking(total, reds) {
  let left = total;
  return reds.map((red, index) => {
    const share = index === reds.length - 1 ? left : Math.min(left, red);
    left -= share;
    return share;
  });
}

/** Set one share, taking the difference from the others in turn. @param {number[]} shares @param {number} index @param {number} value */
export function withShare(shares, index, value) {
  const next = [...shares];
  for (let step = 1; step < shares.length; step++) {
    const other = (index + step) % shares.length;
    const moved = Math.min(value - next[index], next[other]);
    next[index] += moved;
    next[other] -= moved;
  }
  return next;
}
