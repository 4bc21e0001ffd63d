// A file that is dropped goes to the part of the form that it lands on.

import { maybe } from "./dom.js";
import { host } from "./host.js";

/** @param {DragEvent} event */
const zoneOf = ({ target }) => (target instanceof Element ? target.closest("[data-drop]") : null);

/** @param {Element | null} zone */
function mark(zone) {
  for (const own of document.querySelectorAll("[data-drop]")) own.classList.toggle("landing", own === zone);
}

/**
 * Outside every such part, a file goes where one of its kind is likeliest to be meant.
 * @param {File} file
 */
function likeliest(file) {
  const questions = document.querySelector("[name=subject][value=own]:checked") ? ["items"] : [];
  if (/\.toml$/i.test(file.name) && document.getElementById("job-file")) return "job-file";
  const names = file.type.startsWith("image/") ? ["maze", "mask", "logo"] : ["maze", ...questions, "roster"];
  return names.map((name) => `${name}-file`).find((id) => document.getElementById(id));
}

export function setUpDrops() {
  host.listen("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    mark(zoneOf(event));
  });
  host.listen("dragleave", () => mark(null));
  host.listen("drop", (event) => {
    const files = event.dataTransfer?.files;
    if (!files?.[0]) return;
    event.preventDefault();
    mark(null);
    const chooser = maybe(
      `#${zoneOf(event)?.getAttribute("data-drop") ?? likeliest(files[0])}`,
      HTMLInputElement,
    );
    if (!chooser) return;
    chooser.files = files;
    chooser.dispatchEvent(new Event("change"));
  });
}
