// A maze played on screen, by keys, swipes, taps or buttons.

import { button, element, find, today, withText } from "./dom.js";
import { Game } from "./game.js";
import { say } from "./words.js";

/** @typedef {import("./game.js").Pair} Pair */
/** @typedef {import("./game.js").Glide} Glide */

const SWIPE_PIXELS = 24;
const WAYS = [
  `→ ${say("Right")}`,
  `↘ ${say("Down right")}`,
  `↓ ${say("Down")}`,
  `↙ ${say("Down left")}`,
  `← ${say("Left")}`,
  `↖ ${say("Up left")}`,
  `↑ ${say("Up")}`,
  `↗ ${say("Up right")}`,
];
/** @type {Record<string, Pair>} */
const KEYS = {
  arrowup: [0, -1],
  arrowright: [1, 0],
  arrowdown: [0, 1],
  arrowleft: [-1, 0],
  q: [-1, -1],
  e: [1, -1],
  z: [-1, 1],
  c: [1, 1],
};

const { dataset } = element("game");
if (dataset.today && dataset.today !== today()) {
  const address = new URL(location.href);
  address.searchParams.set("date", today());
  location.replace(address);
}

const game = new Game(JSON.parse(dataset.maze ?? ""));
const { cells, lane, par, start } = game.maze;
const overlay = find("#overlay", SVGSVGElement);
const welcome = element("news").textContent ?? "";

/** @param {Glide} glide */
const nameOf = ({ way }) => WAYS[(Math.round((Math.atan2(way[1], way[0]) / Math.PI) * 4) + 8) % 8];

/**
 * @param {Element} circle
 * @param {number} cell
 * @param {number} radius In corridors.
 */
function place(circle, cell, radius) {
  const [cx, cy] = cells[cell].at;
  for (const [name, value] of Object.entries({ cx, cy, r: lane * radius }))
    circle.setAttribute(name, String(value));
  return circle;
}

function news() {
  const count = game.moves.length;
  if (game.isSolved)
    return count === par
      ? say("Solved in {count} moves. That is par!", { count })
      : say("Solved in {count} moves, {over} over par. Can you find a quicker way?", {
          count,
          over: count - par,
        });
  if (count === 0) return welcome;
  return game.choices.length === 1 && game.cell !== start
    ? say("A dead end.")
    : say("Ways from here: {ways}.", {
        ways: game.choices.map((glide) => nameOf(glide).slice(2).toLowerCase()).join(", "),
      });
}

/** @param {number} [hinted] The place among the choices of the one to point out. */
function draw(hinted = -1) {
  const { choices } = game;
  const trail = find("#trail", SVGPolylineElement);
  trail.setAttribute("points", [cells[start].at, ...game.moves.flatMap((move) => move.line)].join(" "));
  trail.setAttribute("stroke-width", String(lane * 0.26));
  place(find("#token", SVGCircleElement), game.cell, 0.32);
  const rings = choices.map((glide) => {
    const isHinted = glide.end === choices[hinted]?.end;
    const ring = place(
      document.createElementNS(overlay.namespaceURI, "circle"),
      glide.end,
      isHinted ? 0.3 : 0.18,
    );
    ring.classList.toggle("hinted", isHinted);
    return ring;
  });
  find("#stops", SVGGElement).replaceChildren(...rings);
  const hadFocus = element("ways").contains(document.activeElement);
  const buttons = choices.map((glide, index) =>
    Object.assign(withText("button", nameOf(glide)), {
      className: index === hinted ? "primary" : "",
      onclick: () => move(glide),
    }),
  );
  element("ways").replaceChildren(...buttons);
  if (hadFocus) (buttons[0] ?? button("restart")).focus();
  element("moves").textContent = String(game.moves.length);
  element("news").textContent =
    hinted < 0 ? news() : say("Hint: go {way}.", { way: nameOf(choices[hinted]).slice(2).toLowerCase() });
  element("game").classList.toggle("solved", game.isSolved);
}

/** @param {Glide | undefined} glide */
function move(glide) {
  if (glide) game.moves.push(glide);
  if (glide) draw();
}

/** @param {number} kept */
function goBackTo(kept) {
  game.moves.length = Math.max(kept, 0);
  draw();
}

/**
 * A tap on a ring goes there. Any other goes in the tap's direction.
 * @param {PointerEvent} event
 */
function tap(event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    overlay.getScreenCTM()?.inverse(),
  );
  /** @param {number} cell @returns {Pair} */
  const from = (cell) => [x - cells[cell].at[0], y - cells[cell].at[1]];
  move(
    game.choices.find((glide) => Math.hypot(...from(glide.end)) < lane * 0.55) ??
      game.towards(from(game.cell)),
  );
}

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey || event.altKey || !(key in KEYS || key === "u")) return;
  event.preventDefault();
  if (key === "u") goBackTo(game.moves.length - 1);
  else move(game.towards(KEYS[key]));
});
overlay.addEventListener("pointerdown", (down) => {
  overlay.setPointerCapture(down.pointerId);
  overlay.onpointerup = (up) => {
    /** @type {Pair} */
    const swipe = [up.clientX - down.clientX, up.clientY - down.clientY];
    if (Math.hypot(...swipe) > SWIPE_PIXELS) move(game.towards(swipe));
    else tap(up);
  };
});
button("undo").addEventListener("click", () => goBackTo(game.moves.length - 1));
button("restart").addEventListener("click", () => goBackTo(0));
button("hint").addEventListener("click", () => draw(game.bestChoice()));
document.querySelector("#show-key")?.addEventListener("click", () => {
  element("key").hidden = !element("key").hidden;
  button("show-key").ariaPressed = String(!element("key").hidden);
});

document.documentElement.classList.add("scripted");
draw();
