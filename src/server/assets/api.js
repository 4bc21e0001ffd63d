// Calls to the service, and its errors shown beside their fields.

import { element, sentence, withText } from "./dom.js";
import { say } from "./words.js";

export class Problem extends Error {
  /**
   * @param {string} message
   * @param {string} [field]
   * @param {string} [code] A problem with a code is the service's own, whose words are English.
   */
  constructor(message, field = "", code = "") {
    super(message);
    this.field = field;
    this.code = code;
  }
}

/**
 * @param {string} address
 * @param {BodyInit} body
 * @param {AbortSignal} [signal]
 */
export async function post(address, body, signal) {
  const response = await fetch(address, { method: "POST", body, signal });
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({ detail: `the server answered ${response.status}` }));
  throw new Problem(
    `${sentence(problem.detail)} ${problem.hint ?? ""}`,
    problem.field ?? "",
    problem.code ?? "unknown",
  );
}

export function clearProblems() {
  for (const note of document.querySelectorAll("form .error")) note.remove();
  for (const field of document.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
  element("trouble").hidden = true;
}

/**
 * @param {unknown} error
 * @param {string} [field] The field to blame, where the service names none.
 */
export function showProblem(error, field = "") {
  if (error instanceof DOMException && error.name === "AbortError") return;
  clearProblems();
  const isKnown = error instanceof Problem;
  const message = isKnown
    ? error.message
    : say("The server cannot be reached. Check the connection, and try again.");
  const name = CSS.escape(((isKnown && error.field) || field).replace(/\W.*/, "") || "none");
  const place =
    document.querySelector(`form [data-field~="${name}"]:not([data-off] *)`) ??
    document.querySelector(`form [name="${name}"]`)?.closest("label");
  const lang = isKnown && error.code ? "en" : document.documentElement.lang;
  Object.assign(element("trouble"), { textContent: message, lang, hidden: false });
  if (!place || place.closest("[data-off]")) return;
  place.after(Object.assign(withText("p", message), { className: "error", id: "field-error", lang }));
  place.closest("details")?.setAttribute("open", "");
  const input = place.querySelector("input:not([type=radio]), select, textarea");
  input?.setAttribute("aria-invalid", "true");
  input?.setAttribute("aria-describedby", "field-error");
}

/**
 * The file name in an answer's Content-Disposition.
 * @param {Response} response
 */
export function fileName(response) {
  const header = response.headers.get("Content-Disposition") ?? "";
  return decodeURIComponent(/UTF-8''(.+)/.exec(header)?.[1] ?? /"(.+)"/.exec(header)?.[1] ?? "mazes.pdf");
}
