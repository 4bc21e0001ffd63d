// The rules of play: glides, undo and hints. Nothing here touches the page.

/** @typedef {[number, number]} Pair */
/** @typedef {{to: number, way: Pair, gate: Pair}} Exit */
/** @typedef {{start: number, goal: number, par: number, lane: number, cells: {at: Pair, exits: Exit[]}[]}} Maze */
/** @typedef {{way: Pair, end: number, line: Pair[]}} Glide */

/** An exit counts as lying in a direction if it is within about 70 degrees of it. */
const LEAST_AGREEMENT = 0.35;

export class Game {
  /** @param {Maze} maze */
  constructor(maze) {
    this.maze = maze;
    /** @type {Glide[]} */
    this.moves = [];
  }

  get cell() {
    return this.moves.at(-1)?.end ?? this.maze.start;
  }

  get isSolved() {
    return this.cell === this.maze.goal;
  }

  /**
   * Every glide from a cell, each to the next fork, dead end, start or goal.
   * @param {number} from
   * @returns {Glide[]}
   */
  glidesFrom(from) {
    const { cells, start, goal } = this.maze;
    return cells[from].exits.map((first) => {
      const line = [];
      for (let behind = from, exit = first; ;) {
        const cell = exit.to;
        line.push(exit.gate, cells[cell].at);
        const onward = cells[cell].exits.filter((other) => other.to !== behind);
        if (onward.length !== 1 || cell === start || cell === goal)
          return { way: first.way, end: cell, line };
        [behind, exit] = [cell, onward[0]];
      }
    });
  }

  get choices() {
    return this.isSolved ? [] : this.glidesFrom(this.cell);
  }

  /**
   * The choice that best agrees with a direction. Of two that agree alike, it is not the way back.
   * @param {Pair} direction
   */
  towards([x, y]) {
    const back = this.moves.at(-2)?.end ?? this.maze.start;
    /** @param {Glide} glide */
    const agreement = ({ way, end }) =>
      (way[0] * x + way[1] * y) / Math.hypot(x, y) - (end === back ? 0.02 : 0);
    return this.choices
      .filter((glide) => agreement(glide) > LEAST_AGREEMENT)
      .sort((a, b) => agreement(b) - agreement(a))[0];
  }

  /** The place among the choices of one that starts a route of the fewest glides. */
  bestChoice() {
    const firstSteps = new Map([[this.cell, -1]]);
    for (const [cell, first] of firstSteps) {
      if (cell === this.maze.goal) return first;
      this.glidesFrom(cell).forEach(
        ({ end }, index) => firstSteps.has(end) || firstSteps.set(end, first < 0 ? index : first),
      );
    }
    return -1;
  }
}
