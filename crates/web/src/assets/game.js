// The rules of play: steps, moves, undo and hints. Nothing here touches the page.

/** @typedef {[number, number]} Pair */
/** @typedef {{to: number, way: Pair, gate: Pair}} Exit */
/** @typedef {{start: number, goal: number, par: number, lane: number, arrow: Pair[], cells: {at: Pair, exits: Exit[]}[]}} Maze */
/** @typedef {{way: Pair, cells: number[], end: number}} Glide */

/** A finger must be this much nearer to another cell, in corridors, before the way follows it there. */
const STEADINESS = 0.15;

/**
 * @param {Pair} one
 * @param {Pair} other
 */
export const distance = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);

/**
 * Gives the distance to the nearest point of a straight line.
 * @param {Pair} point
 * @param {Pair[]} ends
 */
export function offLine(point, [[x, y], [toX, toY]]) {
  const [across, down] = [toX - x, toY - y];
  const along = ((point[0] - x) * across + (point[1] - y) * down) / (across ** 2 + down ** 2 || 1);
  const share = Math.min(Math.max(along, 0), 1);
  return distance(point, [x + across * share, y + down * share]);
}

/**
 * @template T
 * @param {T[]} things
 * @param {(thing: T) => number} cost
 * @returns {T | undefined} Of those that tie, this is the first.
 */
export const least = (things, cost) => [...things].sort((one, other) => cost(one) - cost(other))[0];

export class Game {
  /**
   * @param {Maze} maze
   * @param {number[]} walk A walk that was kept is taken as far as it is one.
   */
  constructor(maze, walk) {
    this.maze = maze;
    /** This lists each cell that the player has been through. */
    this.walk = [maze.start];
    /** Restart leaves its walk here, so that it can be undone. */
    this.abandoned = [maze.start];
    for (const cell of walk.slice(1)) {
      if (!this.neighbours(this.cell).includes(cell)) break;
      this.walk.push(cell);
    }
  }

  get cell() {
    return this.walk[this.walk.length - 1];
  }

  get isSolved() {
    return this.cell === this.maze.goal;
  }

  get moves() {
    return this.walk.filter((cell) => this.isStop(cell)).length - 1;
  }

  get choices() {
    return this.isSolved ? [] : this.glidesFrom(this.cell);
  }

  /** @param {number} cell */
  neighbours(cell) {
    return this.maze.cells[cell].exits.map((exit) => exit.to);
  }

  /**
   * A move ends at a fork, a dead end, the start or the goal.
   * @param {number} cell
   */
  isStop(cell) {
    return this.maze.cells[cell].exits.length !== 2 || cell === this.maze.start || cell === this.maze.goal;
  }

  /**
   * @param {number} from
   * @returns {Glide[]}
   */
  glidesFrom(from) {
    return this.maze.cells[from].exits.map(({ to, way }) => {
      let [behind, end] = [from, to];
      const cells = [to];
      while (!this.isStop(end)) {
        const [one, other] = this.neighbours(end);
        [behind, end] = [end, one === behind ? other : one];
        cells.push(end);
      }
      return { way, cells, end };
    });
  }

  /**
   * Gives the line through some cells, by the gates between them.
   * @param {number[]} cells
   * @returns {Pair[]}
   */
  line(cells) {
    return cells.flatMap((cell, place) => {
      const { at, exits } = this.maze.cells[cell];
      const exit = exits.find(({ to }) => to === cells[place + 1]);
      return exit ? [at, exit.gate] : [at];
    });
  }

  /** @param {Glide} glide */
  isWayBack(glide) {
    return glide.cells[0] === this.walk.at(-2);
  }

  /**
   * A move that a finger left half drawn costs nothing to take back.
   * @param {Glide} glide
   */
  costOf(glide) {
    return this.isWayBack(glide) && !this.isStop(this.cell) ? 0 : 1;
  }

  /** @param {Glide} glide */
  take(glide) {
    if (this.costOf(glide) === 0) this.undo();
    else this.walk.push(...glide.cells);
  }

  undo() {
    if (this.walk.length === 1) {
      [this.walk, this.abandoned] = [this.abandoned, this.walk];
      return;
    }
    this.walk.length = this.walk.slice(0, -1).findLastIndex((cell) => this.isStop(cell)) + 1;
    this.abandoned = [this.maze.start];
  }

  restart() {
    if (this.walk.length > 1) [this.abandoned, this.walk] = [this.walk, [this.maze.start]];
  }

  /**
   * Draws the way on towards a finger, by up to two cells so that it can cut a corner. Drawing back rubs out.
   * @param {Pair} finger
   * @param {number} reach
   */
  follow(finger, reach) {
    const from = (/** @type {number[]} */ cells) =>
      distance(finger, this.maze.cells[cells[cells.length - 1]].at);
    const near = this.neighbours(this.cell).map((cell) => [cell]);
    const further = near.flatMap(([cell]) => this.neighbours(cell).map((next) => [cell, next]));
    // A finger that is still in a corridor cuts no corner. Under a bridge it is nearest to the cell on top.
    const isInCorridor = near.some(
      ([cell]) =>
        offLine(
          finger,
          [this.cell, cell].map((end) => this.maze.cells[end].at),
        ) <
        this.maze.lane / 2,
    );
    const best = least(isInCorridor ? near : [...near, ...further], from);
    if (!best || from(best) > Math.min(reach, from([this.cell]) - STEADINESS * this.maze.lane)) return;
    for (const cell of best) {
      if (this.isSolved) return;
      if (cell === this.walk.at(-2)) this.walk.pop();
      else this.walk.push(cell);
    }
  }

  /** Gives the choice that starts a route of the fewest moves. */
  bestChoice() {
    const toGo = new Map([[this.maze.goal, 0]]);
    for (const [cell, moves] of toGo) {
      for (const { end } of this.glidesFrom(cell)) if (!toGo.has(end)) toGo.set(end, moves + 1);
    }
    // Of two that are as good, the one that goes on is the better hint.
    const cost = (/** @type {Glide} */ glide) =>
      (toGo.get(glide.end) ?? Infinity) + this.costOf(glide) + (this.isWayBack(glide) ? 0.5 : 0);
    return least(this.choices, cost);
  }
}
