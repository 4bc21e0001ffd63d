// A file that takes a while shows how far it has got, and can be cancelled.

import { button, element, find } from "./dom.js";
import { host } from "./host.js";

/** A file that is made sooner than this shows nothing. */
const PATIENCE_MS = 400;

/**
 * A bar with no value keeps moving, as it does where the host cannot tell.
 * @template T
 * @param {HTMLElement} pressed It gets the focus back from Cancel.
 * @param {(call: import("./host.js").Call) => Promise<T>} make
 * @returns {Promise<T | null>} This is null if it was cancelled.
 */
export async function withProgress(pressed, make) {
  const [panel, bar] = [element("progress"), find("#progress progress", HTMLProgressElement)];
  const [request, showing] = [new AbortController(), host.later(() => (panel.hidden = false), PATIENCE_MS)];
  const show = (/** @type {number} */ share) => {
    bar.value = share;
    element("share").textContent = share.toLocaleString(document.documentElement.lang, { style: "percent" });
  };
  bar.removeAttribute("value");
  element("share").replaceChildren();
  button("cancel").onclick = () => request.abort();
  try {
    return await make({ signal: request.signal, onProgress: show });
  } catch (error) {
    if (request.signal.aborted) return null;
    throw error;
  } finally {
    clearTimeout(showing);
    if (panel.contains(document.activeElement)) pressed.focus();
    panel.hidden = true;
  }
}
