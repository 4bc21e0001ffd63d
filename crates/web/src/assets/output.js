// The buttons that fetch a file, to be saved or printed.

import { asProblem, fileName } from "./api.js";
import { button, element, find, saveFile, whenPressed } from "./dom.js";
import { ask } from "./order.js";
import { hasPreview, redrawPreview, shownPage } from "./preview.js";
import { clearProblems, insistOn } from "./problems.js";
import { values } from "./settings.js";
import { say } from "./words.js";

/**
 * @param {Blob} file
 * @param {string} name
 */
function save(file, name) {
  saveFile(file, name);
  element("done").prepend(say("saved-as", { name }), " ");
}

/**
 * A browser with no viewer of its own, as on most phones, gets the file instead.
 * @param {Blob} pdf
 * @param {string} name
 */
function print(pdf, name) {
  if (!navigator.pdfViewerEnabled || matchMedia("(pointer: coarse)").matches) return save(pdf, name);
  document.querySelector("iframe")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "unseen",
    title: say("sheets-to-print"),
    tabIndex: -1,
    src: URL.createObjectURL(pdf),
  });
  frame.addEventListener("load", () => {
    try {
      frame.contentWindow?.print();
    } catch {
      save(pdf, name);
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
  if (pressed.hasAttribute("aria-busy")) return;
  pressed.setAttribute("aria-busy", "true");
  element("done").replaceChildren();
  try {
    const response = await ask(picture ? "sheets.png" : "sheets.pdf", picture);
    const file = await response.blob();
    element("done").textContent = picture ? "" : howToPrint();
    use(file, fileName(response));
    clearProblems();
    if (!hasPreview()) void redrawPreview();
  } catch (error) {
    insistOn(asProblem(error));
  }
  pressed.removeAttribute("aria-busy");
}

export const download = () => withFile("download", save);

export function setUpOutput() {
  whenPressed("print", () => withFile("print", print));
  whenPressed("save-picture", () => {
    const width = find("#picture-width", HTMLInputElement).value;
    return withFile("save-picture", save, { page: String(shownPage()), width });
  });
}
