// The part of the maze that is in view. The maze, its key and the player's way are three pictures that move as one.

import { element, find, whenPressed } from "./dom.js";
import { distance, least } from "./game.js";

/** @typedef {import("./game.js").Pair} Pair */

const MOST = 12;
const STEP = 1.6;
/** The player is kept this far inside the view, as a share of it. */
const MARGIN = 0.2;

const overlay = find("#overlay", SVGSVGElement);
const whole = [overlay.viewBox.baseVal.width, overlay.viewBox.baseVal.height];
let [scale, corner] = [1, [0, 0]];

export const isZoomed = () => scale > 1;

/**
 * Gives the place in the maze that is under a point of the screen.
 * @param {Pair} point
 * @returns {Pair}
 */
export function inMaze([left, top]) {
  const { x, y } = new DOMPoint(left, top).matrixTransform(overlay.getScreenCTM()?.inverse());
  return [x, y];
}

/**
 * Gives a length on the screen in the maze's units.
 * @param {number} count
 */
export const pixels = (count) => count / (overlay.getScreenCTM()?.a ?? 1);

/** @param {number[]} wanted */
function moveTo(wanted) {
  corner = wanted.map((at, axis) => Math.min(Math.max(at, 0), whole[axis] * (1 - 1 / scale)));
  const view = [...corner, ...whole.map((side) => side / scale)].join(" ");
  for (const picture of document.querySelectorAll("#paper > svg, #key > svg"))
    picture.setAttribute("viewBox", view);
  element("board").classList.toggle("zoomed", isZoomed());
  element("zoom-out").hidden = !isZoomed();
}

/**
 * @param {number} factor
 * @param {Pair} fixed This place in the maze stays where it is on the screen.
 */
export function zoomBy(factor, fixed) {
  const before = scale;
  scale = Math.min(Math.max(scale * factor, 1), MOST);
  moveTo(corner.map((at, axis) => fixed[axis] - ((fixed[axis] - at) * before) / scale));
}

/**
 * Drags the maze from one point of the screen to another.
 * @param {Pair} from
 * @param {Pair} to
 */
export const pan = (from, to) => moveTo(corner.map((at, axis) => at + pixels(from[axis] - to[axis])));

/** @param {Pair} place */
export function keepInView(place) {
  const within = (/** @type {number} */ at, /** @type {number} */ axis) => {
    const side = whole[axis] / scale;
    return Math.min(Math.max(at, place[axis] - side * (1 - MARGIN)), place[axis] - side * MARGIN);
  };
  if (isZoomed()) moveTo(corner.map(within));
}

/**
 * Puts the buttons in the corner that is furthest from what must stay in sight.
 * @param {Pair[]} ends
 */
function placeButtons(ends) {
  const corners = ["bottom right", "bottom left", "top right", "top left"];
  const crowding = (/** @type {string} */ name) => {
    const [x, y] = [name.endsWith("right") ? whole[0] : 0, name.startsWith("bottom") ? whole[1] : 0];
    return -Math.min(...ends.map((end) => distance(end, [x, y])));
  };
  find(".zoom", HTMLElement).dataset.corner = least(corners, crowding);
}

/**
 * @param {() => Pair} player
 * @param {Pair[]} ends
 */
export function setUpZoom(player, ends) {
  placeButtons(ends);
  for (const [id, factor] of Object.entries({ "zoom-in": STEP, "zoom-out": 1 / STEP })) {
    whenPressed(id, () => {
      zoomBy(factor, player());
      keepInView(player());
      if (!isZoomed()) element("zoom-in").focus();
    });
  }
}
