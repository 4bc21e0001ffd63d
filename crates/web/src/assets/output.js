// The buttons that fetch a file, to be saved or printed.

import { asProblem, fileName } from "./api.js";
import { button, element, find, saveFile, whenPressed, withText } from "./dom.js";
import { host } from "./host.js";
import { ask } from "./order.js";
import { hasPreview, redrawPreview, shownPage } from "./preview.js";
import { clearProblems, insistOn } from "./problems.js";
import { withProgress } from "./progress.js";
import { values } from "./settings.js";
import { say } from "./words.js";

const VIEWER_PATIENCE_MS = 8000;
/** The form has changed since the last file was begun. */
let isOutdated = false;

export function outdateFile() {
  isOutdated = true;
  element("done").replaceChildren();
}

/**
 * @param {Blob} file
 * @param {string} name
 */
function save(file, name) {
  saveFile(file, name);
  element("done").prepend(say("saved-as", { name }), " ");
}

/**
 * A page from a disk may not touch its own frames, but Chromium's viewer also prints on a message. That is not a
 * standard, so the file is saved unless the viewer answers.
 * @param {Blob} pdf
 * @param {string} name
 */
function printByMessage(pdf, name) {
  // With no window there is no dialog, and Chromium ends a page that asks for one.
  if (navigator.userAgent.includes("HeadlessChrome")) return save(pdf, name);
  const viewer = Object.assign(document.createElement("embed"), {
    className: "unseen printed",
    title: say("sheets-to-print"),
    tabIndex: -1,
    type: pdf.type,
    src: URL.createObjectURL(pdf),
  });
  const saving = host.later(() => viewer.isConnected && save(pdf, name), VIEWER_PATIENCE_MS);
  host.listen("message", ({ data }) => data?.type === "documentLoaded" && clearTimeout(saving));
  viewer.addEventListener("load", () => {
    if ("postMessage" in viewer && typeof viewer.postMessage === "function")
      return viewer.postMessage({ type: "print" });
    viewer.remove();
    save(pdf, name);
  });
  document.querySelector(".printed")?.replaceWith(viewer);
}

/**
 * A browser with no viewer of its own, as on most phones, gets the file instead.
 * @param {Blob} pdf
 * @param {string} name
 */
function print(pdf, name) {
  if (!navigator.pdfViewerEnabled || matchMedia("(pointer: coarse)").matches) return save(pdf, name);
  document.querySelector(".printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "unseen printed",
    title: say("sheets-to-print"),
    tabIndex: -1,
    src: URL.createObjectURL(pdf),
  });
  frame.addEventListener("load", () => {
    try {
      frame.contentWindow?.print();
    } catch {
      printByMessage(pdf, name);
    }
  });
  document.body.append(frame);
}

function howToPrint() {
  const { booklet, book, duplex } = values();
  if (booklet) return element("booklet-note").textContent ?? "";
  if (book) return say("a-printer-needs-both-files");
  return duplex ? say("print-on-both-sides") : "";
}

/**
 * @param {string} id This button was pressed.
 * @param {(file: Blob, name: string) => void} use
 * @param {import("./settings.js").Values} [picture] It asks for one page as a picture, in place of the PDF.
 */
async function withFile(id, use, picture) {
  const pressed = button(id);
  if (document.querySelector("button[aria-busy]")) return;
  pressed.ariaBusy = pressed.ariaDisabled = "true";
  element("done").replaceChildren();
  isOutdated = false;
  try {
    const made = await withProgress(pressed, async (call) => {
      const response = await ask(picture ? "sheets.png" : "sheets.pdf", picture, call);
      return { file: await response.blob(), name: fileName(response) };
    });
    if (!made) return;
    element("done").textContent = picture || isOutdated ? "" : howToPrint();
    if (isOutdated) element("done").append(withText("strong", say("it-was-begun-before")));
    use(made.file, made.name);
    clearProblems();
    if (!hasPreview()) void redrawPreview();
  } catch (error) {
    insistOn(asProblem(error));
  } finally {
    pressed.ariaBusy = pressed.ariaDisabled = null;
  }
}

export const download = () => withFile("download", save);

export function setUpOutput() {
  whenPressed("print", () => withFile("print", print));
  whenPressed("save-picture", () => {
    const width = find("#picture-width", HTMLInputElement).value;
    return withFile("save-picture", save, { page: String(shownPage()), width });
  });
}
