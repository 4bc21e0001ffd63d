// Tells a tap from a drawn line, a scroll and a pinch. Only the first two are play.

import { element } from "./dom.js";
import { distance } from "./game.js";
import { inMaze, isZoomed, pan, zoomBy } from "./zoom.js";

/** @typedef {import("./game.js").Pair} Pair */
/**
 * @typedef {object} Player Its places are in the maze's units.
 * @property {(place: Pair) => boolean} isAtToken
 * @property {(place: Pair) => void} tap
 * @property {(places: Pair[]) => void} draw
 * @property {() => void} lift The finger has finished drawing.
 * @property {() => void} rubOut What seemed to be drawing was the start of a pinch.
 */

/** A finger may wander this many pixels and still have tapped. */
const TAP_PIXELS = 8;
const DOUBLE_TAP = { milliseconds: 350, pixels: 24 };
/** A quick line is followed in steps of this many pixels, so that it misses no cell. */
const STEP_PIXELS = 3;
/** The two fingers of a pinch land within this time, and before the first has gone this far. */
const PINCH = { milliseconds: 300, pixels: 40 };
const WHEEL_PIXELS_TO_DOUBLE = 200;

/** @type {{at: Pair, time: number} | null} */
let lastTap = null;

/**
 * @param {MouseEvent} event
 * @returns {Pair}
 */
const pointOf = ({ clientX, clientY }) => [clientX, clientY];

/**
 * @param {Pair} from
 * @param {Pair} to
 * @param {number} share
 * @returns {Pair}
 */
const between = ([x, y], [toX, toY], share) => [x + (toX - x) * share, y + (toY - y) * share];

/**
 * The second half of a double tap would land on whatever the first has put there.
 * @param {MouseEvent} event
 */
export function isSecondTap(event) {
  const [before, at] = [lastTap, pointOf(event)];
  if (
    before &&
    event.timeStamp - before.time < DOUBLE_TAP.milliseconds &&
    distance(before.at, at) < DOUBLE_TAP.pixels
  )
    return true;
  lastTap = { at, time: event.timeStamp };
  return false;
}

export const forgetTap = () => (lastTap = null);

/** @param {Player} player */
export function watchGestures(player) {
  const paper = element("paper");
  /** @type {Map<number, Pair>} */
  const fingers = new Map();
  let gesture = { isOnToken: false, isTap: false, isPinch: false, start: 0, travel: 0 };

  paper.addEventListener("pointerdown", (event) => {
    // On a Mac, a click with Control is a right-click.
    if (event.button !== 0 || event.ctrlKey) return;
    const isAtToken = player.isAtToken(inMaze(pointOf(event)));
    const isLate = event.timeStamp - gesture.start > PINCH.milliseconds || gesture.travel > PINCH.pixels;
    // A hand may rest on the screen, as it does on paper, before its finger draws or while it does.
    if (event.isPrimary || (isLate && isAtToken && gesture.isTap)) fingers.clear();
    if (fingers.size > 0 && isLate && gesture.isOnToken && !gesture.isTap) return;
    paper.setPointerCapture(event.pointerId);
    fingers.set(event.pointerId, pointOf(event));
    const isPinch = fingers.size > 1;
    if (isPinch && gesture.isOnToken) player.rubOut();
    gesture = {
      isOnToken: isAtToken && !isPinch,
      isTap: !isPinch,
      isPinch,
      start: event.timeStamp,
      travel: 0,
    };
  });

  paper.addEventListener("pointermove", (event) => {
    const [from, to] = [fingers.get(event.pointerId), pointOf(event)];
    if (!from || (gesture.isTap && distance(from, to) < TAP_PIXELS)) return;
    gesture.isTap = false;
    gesture.travel += distance(from, to);
    fingers.set(event.pointerId, to);
    const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      pan(between(from, other, 0.5), between(to, other, 0.5));
      zoomBy(distance(to, other) / (distance(from, other) || 1), inMaze(between(to, other, 0.5)));
    } else if (gesture.isOnToken) {
      const steps = Math.ceil(distance(from, to) / STEP_PIXELS);
      player.draw(Array.from({ length: steps }, (_, step) => inMaze(between(from, to, (step + 1) / steps))));
    } else if (isZoomed()) {
      pan(from, to);
    }
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    paper.addEventListener(type, (event) => {
      if (!fingers.delete(event.pointerId)) return;
      if (!gesture.isTap && gesture.isOnToken) player.lift();
      if (gesture.isTap && type === "pointerup" && !isSecondTap(event)) player.tap(inMaze(pointOf(event)));
    });
  }

  // One finger that starts away from the token is left to scroll the page.
  for (const type of ["touchstart", "touchmove"]) {
    const hold = (/** @type {Event} */ event) =>
      (gesture.isOnToken || gesture.isPinch) && event.cancelable && event.preventDefault();
    paper.addEventListener(type, hold, { passive: false });
  }

  // A pinch on a touchpad arrives as a wheel with Control held.
  const wheel = (/** @type {WheelEvent} */ event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomBy(2 ** (-event.deltaY / WHEEL_PIXELS_TO_DOUBLE), inMaze(pointOf(event)));
  };
  paper.addEventListener("wheel", wheel, { passive: false });
}
