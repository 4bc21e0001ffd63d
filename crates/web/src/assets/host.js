// What the page asks of whatever runs it. A browser edition puts its own host in place of the server's.
//
// An edition shows one page after another in the same window. So a page's address, its timers and its listeners on the
// window all go through here, where they can end with the page. The linter holds the other scripts to that.

/**
 * @typedef {{signal?: AbortSignal, onProgress?: (share: number) => void}} Call Only a file that is saved or printed
 *   has `onProgress`.
 * @typedef {"connection" | "part" | "lost" | "memory" | "fault"} Failure
 */

const server = {
  /** @type {(route: string, body: BodyInit, call: Call) => Promise<Response>} */
  post: (route, body, { signal }) => fetch(route, { method: "POST", body, signal }),

  /** Says why a request got no answer at all. @type {(error: unknown) => Failure} */
  failureOf: () => "connection",

  /** A preview waits this long for another key. */
  typingPauseMs: 250,

  /** This lasts for as long as the pages share a window. @type {Map<string, string>} */
  memory: new Map(),

  query: () => new URLSearchParams(location.search),

  /** Changes the page's address, and nothing else. @type {(query: URLSearchParams, state?: object) => void} */
  rewrite: (query, state) => history.replaceState(state, "", withQuery(location.pathname, query)),

  /** Opens the page again with another query. @type {(query: URLSearchParams) => void} */
  reopen: (query) => location.replace(withQuery(location.pathname, query)),

  reload: () => location.reload(),

  /** Gives what was last given to `rewrite` here. @type {() => Record<string, unknown> | null} */
  state: () => history.state,

  cameBack() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    return arrival?.type === "back_forward";
  },

  /** Gives the value of the option `link`, from the teacher's page. */
  link: () => new URL(".", location.href).href,

  /** @type {<Name extends keyof WindowEventMap>(name: Name, listener: (event: WindowEventMap[Name]) => unknown) => void} */
  listen: (name, listener) => addEventListener(name, listener),

  /** @type {(action: () => unknown, milliseconds: number) => number} */
  later: (action, milliseconds) => window.setTimeout(action, milliseconds),
};

/** @typedef {typeof server} Host */

/** @type {Host} */
export const host = Reflect.get(window, "mazepressHost") ?? server;

/**
 * @param {string} address
 * @param {URLSearchParams} query
 */
export const withQuery = (address, query) => `${address.split("?")[0]}?${query}`.replace(/\?$/, "");

/** @param {Element} link */
export const queryOf = (link) => new URLSearchParams(link.getAttribute("href")?.replace(/^[^?]*/, ""));

/**
 * @param {Element} link
 * @param {URLSearchParams} query
 */
export const setQuery = (link, query) =>
  link.setAttribute("href", withQuery(link.getAttribute("href") ?? "", query));

/** @param {number} milliseconds */
export const wait = (milliseconds) => new Promise((resolve) => host.later(() => resolve(null), milliseconds));
