// A maze played on screen, by a finger, taps, keys or buttons.

import { button, element, find, maybe, today, whenPressed, withText } from "./dom.js";
import { Game, distance, least, offLine } from "./game.js";
import { forgetTap, isSecondTap, watchGestures } from "./gestures.js";
import { host } from "./host.js";
import { keep, recall } from "./store.js";
import { pointOfKey, pointsOf, towards } from "./ways.js";
import { say } from "./words.js";
import { keepInView, pixels, setUpZoom } from "./zoom.js";

/** @typedef {import("./game.js").Pair} Pair */
/** @typedef {import("./game.js").Glide} Glide */

/** How far off a finger may be: this many corridors, or this many pixels if that is more. */
const NEAR = { token: [0.9, 26], ring: [0.7, 18], corridor: [0.6, 8], drawing: [2, 28] };

const { dataset } = element("game");
const saved = `game:${dataset.code}`;
const game = new Game(JSON.parse(dataset.maze ?? ""), recall(saved) ?? []);
const { cells, lane, par } = game.maze;
const welcome = element("news").textContent ?? "";
/** This is the walk before the line that a finger is drawing. */
let settled = [...game.walk];

/** @param {keyof typeof NEAR} what */
const near = (what) => Math.max(lane * NEAR[what][0], pixels(NEAR[what][1]));

/** The server's today may not be the browser's. The address is left without the date, so tomorrow it is tomorrow's. */
function followToday() {
  const query = host.query();
  query.set("today", today());
  if (dataset.today && dataset.today !== today()) return host.reopen(query);
  query.delete("today");
  // This also spares a page that was posted the browser's question on a reload.
  host.rewrite(query, { isGame: true });
}

/**
 * @param {Element} circle
 * @param {number} cell
 * @param {number} radius In corridors.
 */
function place(circle, cell, radius) {
  const [cx, cy] = cells[cell].at;
  for (const [name, value] of Object.entries({ cx, cy, r: lane * radius, "stroke-width": lane * 0.08 }))
    circle.setAttribute(name, String(value));
  return circle;
}

/**
 * @param {string} id
 * @param {number[]} through
 */
function drawLine(id, through) {
  const line = find(`#${id}`, SVGPolylineElement);
  line.setAttribute("points", game.line(through).join(" "));
  line.setAttribute("stroke-width", String(lane * 0.26));
}

/** @param {string[]} ways */
function news(ways) {
  const count = game.moves;
  if (game.isSolved && count > par)
    return say("solved-in-moves-over-par", {
      count,
      over: count - par,
    });
  if (game.isSolved)
    return count === 1 ? say("solved-in-1-move-that-is-par") : say("solved-in-moves-that-is-par", { count });
  if (game.walk.length === 1) return welcome;
  if (ways.length === 1 && game.cell !== game.maze.start) return say("a-dead-end");
  return say("ways-from-here", { ways: ways.join(", ") });
}

/** @param {Glide} [hint] */
function drawBoard(hint) {
  drawLine("trail", game.walk);
  drawLine("pointer", hint ? [game.cell, ...hint.cells] : []);
  place(find("#token", SVGCircleElement), game.cell, 0.34);
  const stops = find("#stops", SVGGElement);
  const ring = (/** @type {Glide} */ { end }) => {
    const made = place(
      document.createElementNS(stops.namespaceURI, "circle"),
      end,
      end === hint?.end ? 0.3 : 0.2,
    );
    made.classList.toggle("hinted", end === hint?.end);
    return made;
  };
  stops.replaceChildren(...game.choices.map(ring));
  element("moves").textContent = String(game.moves);
  element("game").classList.toggle("solved", game.isSolved);
}

/** @param {Glide} [hint] */
function drawControls(hint) {
  const { choices } = game;
  const [points, hinted] = [
    pointsOf(choices),
    choices.findIndex((glide) => glide.cells[0] === hint?.cells[0]),
  ];
  const hadFocus = element("ways").contains(document.activeElement);
  const buttons = points.map(({ arrow, name }, index) => {
    // The selector after the arrow keeps a phone from drawing it as an emoji.
    const made = withText("button", `${arrow}\uFE0E `);
    made.append(withText("span", name));
    made.setAttribute("aria-label", name);
    made.classList.toggle("primary", index === hinted);
    // A press by keyboard has no count of clicks.
    made.addEventListener(
      "click",
      (event) => (event.detail > 0 && isSecondTap(event)) || move(choices[index]),
    );
    return made;
  });
  // The buttons stand from left to right as their ways do.
  const order = [...choices.keys()].sort((one, other) => choices[one].way[0] - choices[other].way[0]);
  element("ways").replaceChildren(...order.map((index) => buttons[index]));
  if (hadFocus) (buttons[0] ?? button("restart")).focus({ preventScroll: true });
  const ways = points.map(({ name }) => name.toLowerCase());
  element("news").textContent = hint ? say("hint-go", { way: ways[hinted] }) : news(ways);
}

/** @param {Glide} [hint] */
function settle(hint) {
  settled = [...game.walk];
  keep(saved, settled);
  drawBoard(hint);
  drawControls(hint);
  keepInView(cells[game.cell].at);
}

/** @param {Glide | undefined} glide */
function move(glide) {
  if (!glide) return;
  game.take(glide);
  settle();
}

/**
 * A tap takes the ring that it is near, or else the corridor that it is on. Any other tap is no move.
 * @param {Pair} tapped
 */
function tap(tapped) {
  const from = (/** @type {number} */ cell) => distance(tapped, cells[cell].at);
  /**
   * @param {(glide: Glide) => number} gap
   * @param {number} most
   */
  const nearest = (gap, most) =>
    least(
      game.choices.filter((glide) => gap(glide) < Math.min(most, from(game.cell))),
      gap,
    );
  const alongside = (/** @type {Glide} */ glide) =>
    Math.min(...game.line(glide.cells).map((point) => distance(tapped, point)));
  // Two ways may lead to one ring, and then the shorter is meant.
  const ring = nearest((glide) => from(glide.end) + glide.cells.length * 1e-6, near("ring"));
  const meant = ring ?? nearest(alongside, near("corridor"));
  if (!meant && !game.isSolved) element("news").textContent = welcome;
  move(meant);
}

/** @param {() => void} change */
const thenSettle = (change) => () => {
  change();
  settle();
};
const undo = thenSettle(() => game.undo());

host.listen("keydown", (event) => {
  // A keyboard of another alphabet has our letters in their usual places.
  const isForeign = /^\P{ASCII}$/u.test(event.key) && event.code.startsWith("Key");
  const key = (isForeign ? event.code.slice("Key".length) : event.key).toLowerCase();
  const point = pointOfKey(key);
  if (event.ctrlKey || event.metaKey || event.altKey || event.target instanceof HTMLInputElement) return;
  if (!point && key !== "u") return;
  event.preventDefault();
  if (point) move(towards(game, point));
  else undo();
});
watchGestures({
  // As on paper, a line may begin on the arrow.
  isAtToken: (at) =>
    !game.isSolved &&
    (game.cell === game.maze.start ? offLine(at, game.maze.arrow) : distance(at, cells[game.cell].at)) <
      near("token"),
  tap,
  draw(places) {
    for (const at of places) game.follow(at, near("drawing"));
    drawBoard();
  },
  lift: () => settle(),
  rubOut: thenSettle(() => (game.walk = settled)),
});
whenPressed("undo", undo);
whenPressed(
  "restart",
  thenSettle(() => game.restart()),
);
whenPressed("hint", () => {
  forgetTap();
  settle(game.bestChoice());
});
whenPressed("show-key", () => {
  const isShown = element("key").hidden;
  element("key").hidden = element("legend").hidden = !isShown;
  button("show-key").setAttribute("aria-pressed", String(isShown));
});

// Going back would bring back the date that was picked, beside the maze of another day.
host.listen("pageshow", ({ persisted }) => persisted && maybe(".calendar", HTMLFormElement)?.reset());

document.documentElement.classList.add("scripted");
followToday();
setUpZoom(() => cells[game.cell].at, [cells[game.maze.start].at, cells[game.maze.goal].at]);
settle();
