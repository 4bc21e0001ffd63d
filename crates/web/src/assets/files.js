// Files that the teacher opens: chosen, refused, made small, and kept for the life of the tab.

import { asProblem } from "./api.js";
import { maybe, unfold, whenPressed, withText } from "./dom.js";
import { keep, recall } from "./store.js";
import { say } from "./words.js";

/** A larger photo is shrunk to this many pixels a side, which is more than the tracer keeps. */
const LARGE_BYTES = 1_000_000;
const LONGER_SIDE = 1000;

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

/** @param {string} address */
export const fromAddress = (address) =>
  new Blob([Uint8Array.from(atob(address.split(",")[1] ?? ""), (byte) => byte.charCodeAt(0))]);

/**
 * A file that the browser cannot draw is sent as it is, and the server says why it will not do.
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

export const clearRefusal = () => document.getElementById("refusal")?.remove();

/**
 * A file that `open` refuses changes nothing, and a note beside its button says so.
 * @param {string} name The chooser's id is this with `-file`.
 * @param {(file: File) => Promise<void>} open
 * @param {() => unknown} onChange
 */
export function whenChosen(name, open, onChange) {
  const chooser = maybe(`#${name}-file`, HTMLInputElement);
  chooser?.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    // Emptied, the chooser can take the same file again after it has been mended.
    chooser.value = "";
    clearRefusal();
    unfold(chooser);
    try {
      await open(file);
    } catch (error) {
      const note = withText("p", `${say("was-not-used", { name: file.name })} `);
      Object.assign(note, { id: "refusal", className: "error", role: "alert" });
      note.append(withText("span", asProblem(error).message));
      chooser.closest(".buttons")?.after(note);
      note.scrollIntoView({ block: "nearest" });
    }
    onChange();
  });
}

/**
 * What was read from a file. Its name stands beside its button, with the button that removes it.
 * @template {{name: string}} Content
 */
export class Held {
  /** @param {string} key The ids of its name and its button are made from this. */
  constructor(key) {
    this.key = key;
    /** @type {Content | null} */
    this.content = recall(key);
    this.show(true);
  }

  /** @param {Content | null} content */
  set(content) {
    this.content = content;
    this.show(keep(this.key, content));
  }

  /** @param {boolean} isKept */
  show(isKept) {
    const warning = isKept ? "" : ` ${say("this-browser-cannot-keep-it")}`;
    document.getElementById(`${this.key}-name`)?.replaceChildren((this.content?.name ?? "") + warning);
    document.getElementById(`clear-${this.key}`)?.toggleAttribute("hidden", !this.content);
  }
}

/**
 * Holds a file that is sent whole with each request.
 * @param {string} name
 * @param {(file: File) => Promise<Blob> | Blob} prepare
 * @param {() => unknown} onChange
 */
export function holdWhole(name, prepare, onChange) {
  /** @type {Held<{name: string, address: string}>} */
  const held = new Held(name);
  const open = async (/** @type {File} */ file) =>
    held.set({ name: file.name, address: await asAddress(await prepare(file)) });
  whenChosen(name, open, onChange);
  whenPressed(`clear-${name}`, () => {
    held.set(null);
    onChange();
  });
  return held;
}
