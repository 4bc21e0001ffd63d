// The teacher's own picture, shown as it was traced.

import { post } from "./api.js";
import { element, find, showIn, whenPressed } from "./dom.js";
import { Held, asAddress, fromAddress, shrunk, whenChosen } from "./files.js";
import { choose, values } from "./settings.js";
import { NO_OUTLINE, keepOneShape } from "./shapes.js";

/** A shape that was drawn in text is sent as its rows, and any other as a data address. */
/** @type {Held<{name: string, mask: string[], isText: boolean}>} */
const held = new Held("mask");
/** @type {File | null} */
let unshrunk = null;
/** @type {{content: unknown, trace: string} | null} */
let traced = null;

export const mask = () => held.content?.mask ?? null;

/** A code may have been made from the file at its full size. */
export const fullSizeMask = async () => (held.content && unshrunk ? [await asAddress(unshrunk)] : null);

/** @param {File} file */
async function open(file) {
  const sent = await shrunk(file);
  /** @type {{mask: string[], is_picture?: boolean}} */
  const read = await (await post("mask", sent)).json();
  held.set({
    name: file.name,
    mask: read.is_picture ? [await asAddress(sent)] : read.mask,
    isText: !read.is_picture,
  });
  unshrunk = sent === file ? null : file;
  choose("trace", "auto");
  choose("outline", "own");
  keepOneShape("outline");
}

/** Where a way of tracing finds nothing, the preview says why. */
export async function showPicture() {
  const [{ content }, { outline, trace }] = [held, values()];
  if (!trace) return;
  document.getElementById("own-card")?.toggleAttribute("hidden", !content && outline !== "own");
  element("traced").hidden = !content || content.isText || outline !== "own";
  if (!content || element("traced").hidden || (traced?.content === content && traced.trace === trace)) return;
  const wanted = (traced = { content, trace });
  const answer = post(`mask?trace=${trace}`, fromAddress(content.mask[0]));
  const { svg } = await answer.then((response) => response.json()).catch(() => ({}));
  if (wanted !== traced) return;
  showIn(find("#traced-shape", HTMLImageElement), svg ? new Blob([svg], { type: "image/svg+xml" }) : null);
  if (!svg) traced = null;
}

/** @param {() => unknown} onChange */
export function setUpPicture(onChange) {
  whenChosen("mask", open, onChange);
  whenPressed("clear-mask", () => {
    held.set(null);
    choose("trace", "auto");
    if (values().outline === "own") choose("outline", NO_OUTLINE);
    onChange();
  });
}
