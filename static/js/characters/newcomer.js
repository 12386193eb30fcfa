/** A player who joins with "A new character" goes straight to the game's form for one. */

let expected = false;

export function expectNewcomer() {
  expected = true;
}

/** True once. It is the first state of a Characters view's form: `useState(isNewcomer)`. */
export function isNewcomer() {
  const was = expected;
  expected = false;
  return was;
}
