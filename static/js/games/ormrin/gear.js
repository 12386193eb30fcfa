/** What this game adds to gear and conditions. */
import { facts } from "./people.js";

/** @import { Trait } from "../../types.js" */
/** @import { CharacterSheet } from "./types.js" */

/** @param {CharacterSheet} sheet */
export function scopesOf(sheet) {
  return [...Object.keys(sheet.skills), ...facts().attributes.map(({ name }) => name)];
}

/** The sheet's `gear` list, under the ids by which the server takes its pieces for traits.
 * @param {Partial<CharacterSheet>} sheet @returns {[string, Trait][]} */
export function moreTraits({ gear = [], traits = {} }) {
  let number = 0;
  return gear.map(({ description: note, ...item }) => {
    while (`gear-${number}` in traits) number++;
    const in_combat = Boolean(item.damage);
    return [`gear-${number++}`, { ...item, note, in_combat, kind: "gear", on: false, skills: [], lasts: "good" }];
  });
}

/** "+1 Strength · plasma 8 · efficiency 14". @param {Trait} trait */
export function describeTrait({ attribute, type, level, efficiency }) {
  const parts = [
    attribute && `+1 ${attribute}`,
    type && `${type} ${level ?? 1}`,
    efficiency && `efficiency ${efficiency}`,
  ];
  return parts.filter(Boolean).join(" · ");
}
