/** Some browsers' WebAssembly has given wrong sums without failing, and some scramble a canvas to hide the device. */
import { classesConstants, KNOWN_CARD } from "./constants.js";
import { Pyramid } from "./recognizer/pyramid.js";
import { readingsIn } from "./recognizer/recognizer.js";

/** @import { Reading } from "./recognizer/reader.js" */
/** @import { Networks, Pixels } from "./types.js" */

const { CODES } = classesConstants;

/** Whether all three networks agree on the card that this picture is known to show: whole, and by both its indices.
 * @param {Networks} networks @param {Pixels} picture */
export async function readsKnownCard(networks, picture) {
  const { indices, wholes } = await readingsIn(networks, new Pyramid(picture), true);
  /** @param {Reading} reading */
  const isRight = ({ presence, chances }) => presence * chances[CODES.indexOf(KNOWN_CARD)] > 0.9;
  return indices.filter(isRight).length >= 2 && wholes.some(isRight);
}
