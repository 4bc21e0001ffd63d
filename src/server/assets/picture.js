// The teacher's own picture: made small enough to send, and shown as it was traced.

import { post } from "./api.js";
import { button, element, find } from "./dom.js";
import { choose } from "./settings.js";

/** A larger photo is shrunk to this many pixels a side, which is more than the tracer keeps. */
const LARGE_BYTES = 1_000_000;
const LONGER_SIDE = 1000;

export const chooser = find("#mask-file", HTMLInputElement);
const shape = find("#traced-shape", HTMLImageElement);

/** @type {{sent: Blob, original: Blob, mask: string[]} | null} */
let picture = null;

/** @returns {string[] | null} The value of the `mask` option. */
export const mask = () => picture?.mask ?? null;

/** A code may have been made from the file at its full size. */
export const fullSizeMask = async () =>
  picture && picture.sent !== picture.original ? [await asAddress(picture.original)] : null;

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export const asAddress = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result)));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file);
  });

/**
 * A file that the browser cannot draw is sent as it is, and the service says why it will not do.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
export async function shrunk(file) {
  const bitmap = file.size > LARGE_BYTES ? await createImageBitmap(file).catch(() => null) : null;
  if (!bitmap) return file;
  const scale = Math.min(1, LONGER_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const context = canvas.getContext("2d");
  if (!context) return file;
  context.imageSmoothingQuality = "high";
  context.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  // Only a JPEG is sure to have no clear background to lose.
  return canvas.convertToBlob({ type: file.type === "image/jpeg" ? file.type : "image/png", quality: 0.92 });
}

/** @param {string | undefined} svg */
function showShape(svg) {
  URL.revokeObjectURL(shape.src);
  if (svg) shape.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  shape.hidden = !svg;
}

export function clearPicture() {
  picture = null;
  chooser.value = "";
  choose("trace", "auto");
  element("traced").hidden = button("clear-mask").hidden = true;
}

/** @param {File} file */
export async function readPicture(file) {
  const sent = await shrunk(file);
  /** @type {{mask: string[], svg?: string, is_picture?: boolean}} */
  const read = await (await post("v1/mask", sent)).json();
  picture = { sent, original: file, mask: read.is_picture ? [await asAddress(sent)] : read.mask };
  choose("trace", "auto");
  showShape(read.svg);
  element("traced").hidden = !read.is_picture;
  button("clear-mask").hidden = false;
}

/**
 * Where a way of tracing finds nothing, the preview says why.
 * @param {string} trace
 */
export async function showTracing(trace) {
  const answer = picture && (await post(`v1/mask?trace=${trace}`, picture.sent).catch(() => null));
  showShape((await answer?.json())?.svg);
}
