// Each way out of a cell gets a point of the compass to itself, and so a name and a key that no other has.

import { least } from "./game.js";
import { say } from "./words.js";

/** @typedef {import("./game.js").Glide} Glide */
/** @typedef {{arrow: string, name: string, keys: string[]}} Point */

/** These go clockwise, and the digits are those of a number pad. A cell has at most this many ways out. */
const COMPASS = [
  { arrow: "→", name: say("right"), keys: ["arrowright", "6"] },
  { arrow: "↘", name: say("down-right"), keys: ["c", "3"] },
  { arrow: "↓", name: say("down"), keys: ["arrowdown", "2"] },
  { arrow: "↙", name: say("down-left"), keys: ["z", "1"] },
  { arrow: "←", name: say("left"), keys: ["arrowleft", "4"] },
  { arrow: "↖", name: say("up-left"), keys: ["q", "7"] },
  { arrow: "↑", name: say("up"), keys: ["arrowup", "8"] },
  { arrow: "↗", name: say("up-right"), keys: ["e", "9"] },
];
/** A key that names no way takes the nearest within this angle, which is about 70 degrees. */
const WIDEST_ANGLE = 1.2;

/**
 * @param {Glide} glide
 * @param {Point} point
 */
function angle({ way: [x, y] }, point) {
  const turn = Math.atan2(y, x) - (COMPASS.indexOf(point) * Math.PI) / 4;
  return Math.abs(Math.atan2(Math.sin(turn), Math.cos(turn)));
}

/**
 * @param {Glide[]} glides
 * @param {Point[]} free
 * @returns {{points: Point[], error: number}}
 */
function assign([glide, ...others], free) {
  const none = { points: [], error: 0 };
  if (!glide) return none;
  const nearest = [...free].sort((one, other) => angle(glide, one) - angle(glide, other)).slice(0, 3);
  const tries = nearest.map((point) => {
    const { points, error } = assign(
      others,
      free.filter((own) => own !== point),
    );
    return { points: [point, ...points], error: error + angle(glide, point) ** 2 };
  });
  return least(tries, (own) => own.error) ?? none;
}

/**
 * Gives each glide's point, in the same order.
 * @param {Glide[]} glides
 */
export const pointsOf = (glides) => assign(glides, COMPASS).points;

/** @param {string} key */
export const pointOfKey = (key) => COMPASS.find((point) => point.keys.includes(key));

/**
 * Gives the choice that has a point for its name, or else the nearest to it. Of two as near, it is not the way back.
 * @param {import("./game.js").Game} game
 * @param {Point} point
 */
export function towards(game, point) {
  const { choices } = game;
  const near = choices.filter((glide) => angle(glide, point) < WIDEST_ANGLE);
  return (
    choices[pointsOf(choices).indexOf(point)] ??
    least(near, (glide) => angle(glide, point) + (game.isWayBack(glide) ? 0.05 : 0))
  );
}
