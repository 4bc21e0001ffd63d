// Calls to the page's own routes.

import { host, wait } from "./host.js";
import { say } from "./words.js";

const TOO_LARGE = 413;
const BUSY = 503;
const MOST_TRIES = 5;
const LONGEST_PAUSE_SECONDS = 10;

export class Problem extends Error {
  /** @param {import("./dom.js").Said} said */
  constructor({ message, field, code }) {
    super(message);
    this.field = field ?? "";
    this.code = code ?? "";
    /** These buttons mend it at one press. @type {HTMLElement[]} */
    this.offers = [];
  }

  /** It asks for something that has not been given yet, so nobody has made a mistake. */
  get isPrompt() {
    return this.code === "needed";
  }
}

const FAILURES = {
  connection: say("the-server-cannot-be-reached"),
  part: say("a-part-has-not-come"),
  lost: say("a-file-of-the-site-is-missing"),
  memory: say("that-needs-more-memory"),
  fault: say("mazepress-stopped"),
};

/**
 * Anything else that is thrown comes from a request that got no answer.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  const code = host.failureOf(error);
  return new Problem({ message: FAILURES[code], code });
}

/**
 * Waits as long as a busy server asks, and by chance a little longer, so that a room does not come back at once.
 * @param {Response} response
 * @param {number} tries
 */
function pause(response, tries) {
  const seconds = Math.min(Number(response.headers.get("Retry-After")) || 1, LONGEST_PAUSE_SECONDS);
  return wait(seconds * 1000 * (1 + Math.random() * tries));
}

/**
 * @param {string} route
 * @param {BodyInit} body
 * @param {import("./host.js").Call} [call]
 */
export async function post(route, body, call = {}) {
  const send = () => host.post(`page/${route}`, body, call);
  let response = await send();
  for (let tries = 1; response.status === BUSY && tries < MOST_TRIES; tries++)
    response = await pause(response, tries).then(send);
  if (response.ok) return response;
  // A proxy in front of the server answers in its own way.
  const message =
    response.status === TOO_LARGE ? say("that-is-too-large-for-this-server") : say("the-server-is-busy-try");
  throw new Problem({ message, ...(await response.json().catch(() => null)) });
}

/**
 * Gives the file name in an answer's Content-Disposition.
 * @param {Response} response
 */
export function fileName(response) {
  const header = response.headers.get("Content-Disposition") ?? "";
  return decodeURIComponent(/UTF-8''(.+)/.exec(header)?.[1] ?? /"(.+)"/.exec(header)?.[1] ?? "mazes.pdf");
}
