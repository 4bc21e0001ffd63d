// A small sample of each row's sheets.

import { post } from "./api.js";
import { find, showIn } from "./dom.js";
import { values } from "./settings.js";

const WIDTH = "160";
/** A row may be made of each pupil's name. */
const EXAMPLE = ["Maya"];

/** A row that cannot be drawn has null, and the preview says why. @type {Map<string, Blob | null>} */
let known = new Map();
let request = new AbortController();

/**
 * Fetches those that have changed, one at a time.
 * @param {[Element, import("./pack.js").Options][]} rows Each comes with its item in the list.
 */
export async function showRowPictures(rows) {
  request.abort();
  const { signal } = (request = new AbortController());
  const { seed, language, paper, look, style } = values();
  /** @type {typeof known} */
  const used = new Map();
  for (const [item, row] of rows) {
    const part = { ...row, count: 1, rise_to: null, weekday: null, title: null, key_style: null };
    const body = JSON.stringify({
      seed,
      language,
      paper,
      look,
      style,
      preset: values().preset,
      pupils: EXAMPLE,
      hide: "name,date",
      keys: "none",
      parts: [part],
    });
    const drawn = () =>
      post(`sheets.png?width=${WIDTH}`, body, { signal })
        .then((response) => response.blob())
        .catch(() => null);
    const picture = known.get(body) ?? (await drawn());
    if (signal.aborted) return;
    known.set(body, picture);
    used.set(body, picture);
    const image = find("img", HTMLImageElement, item);
    if (image.dataset.of !== body || image.hidden) showIn(image, picture);
    image.dataset.of = body;
  }
  known = used;
}
