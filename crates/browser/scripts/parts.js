// What a worker is made from: its script, an engine and the fonts. The site fetches each when it is first needed.

import { languageOf } from "./view.js";

/** @import { Edition } from "./main.js" */
/** @import { Packs } from "./packed.js" */

export const WHOLE_ENGINE = "engine.wasm";
/** This has only what a first preview needs. `dist/engines.js` says how it is made. */
const STARTER = "starter.wasm";

export class Parts {
  /** @type {Map<string, ArrayBuffer>} */
  fonts = new Map();
  /** @type {Map<string, WebAssembly.Module>} */
  engines = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  asked = new Map();
  /** The starter is given these in one language. In any other it stops. @type {Record<string, string>} */
  catalogues = {};

  /**
   * @param {string} script
   * @param {Packs} packs
   */
  constructor(script, packs) {
    this.script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.packs = packs;
  }

  /**
   * @param {Edition} edition
   * @param {Packs} packs
   */
  static async gather(edition, packs) {
    const parts = new Parts(edition.worker, packs);
    const isWhole = await packs.isAtHand(WHOLE_ENGINE);
    const engine = isWhole ? [WHOLE_ENGINE] : [STARTER, `words-${languageOf(edition)}.json`];
    await Promise.all([...engine, ...edition.firstFonts].map((name) => parts.fetch(name)));
    return parts;
  }

  get engine() {
    return /** @type {WebAssembly.Module} */ (this.engines.get(WHOLE_ENGINE) ?? this.engines.get(STARTER));
  }

  /** @param {WebAssembly.Module | null} engine */
  isStarter = (engine) => engine === this.engines.get(STARTER);

  /**
   * A part that fails to come is asked for again the next time.
   * @param {string} name
   */
  fetch(name) {
    const keep = async (/** @type {ArrayBuffer} */ bytes) => {
      if (name.endsWith(".wasm")) this.engines.set(name, await WebAssembly.compile(bytes));
      else if (name.endsWith(".json")) this.catalogues = await new Response(bytes).json();
      else this.fonts.set(name, bytes);
    };
    const coming = this.asked.get(name) ?? this.packs.unpack(name).then(keep);
    this.asked.set(name, coming);
    coming.catch(() => this.asked.delete(name));
    return coming;
  }
}
