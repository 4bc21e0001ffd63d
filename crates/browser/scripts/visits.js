// Going from page to page. The engine stays running, and the address that a server would have is the fragment.

import { fileName } from "../../web/src/assets/api.js";
import { saveFile } from "../../web/src/assets/dom.js";
import { host as server, withQuery } from "../../web/src/assets/host.js";
import { failureOf } from "./failure.js";
import { showNotice, showPage } from "./view.js";

/** @import { Failure, Host } from "../../web/src/assets/host.js" */
/** @import { Ask } from "./engine.js" */
/** @import { Edition } from "./main.js" */

const HTML = "text/html";
/** @type {Record<Failure, string>} */
const NOTICES = {
  connection: "launch-cannot-fetch",
  part: "a-part-has-not-come",
  lost: "a-file-of-the-site-is-missing",
  memory: "that-needs-more-memory",
  fault: "mazepress-stopped",
};

/** An address of a server that the site has replaced has its settings in the query. */
const currentAddress = () =>
  location.hash.startsWith("#/") ? location.hash.slice(1) : `/${location.search}`;

/** @param {string} address */
const inWindow = (address) => Object.assign(new URL(location.href), { search: "", hash: address }).href;

/** @param {string} address */
const isAFile = (address) => /^[^?]*\.(pdf|svg|png|zip|json|txt)(\?|$)/.test(address);

export class Visits {
  /** This is aborted when the page that is shown is left. */
  life = new AbortController();

  /**
   * @param {Edition} edition
   * @param {Ask} ask
   * @param {() => void} onShown
   */
  constructor(edition, ask, onShown) {
    this.edition = edition;
    this.ask = ask;
    this.onShown = onShown;
  }

  start() {
    history.scrollRestoration = "manual";
    addEventListener("click", (event) => this.followLink(event));
    addEventListener("submit", (event) => this.sendForm(event));
    // An address that was typed has no state yet.
    addEventListener("popstate", ({ state }) => this.arrive(state !== null));
    return this.arrive(server.cameBack());
  }

  /** @param {MouseEvent} event */
  followLink(event) {
    const href = event.target instanceof Element && event.target.closest("a")?.getAttribute("href");
    if (!href || !href.startsWith("#/") || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.go(href.slice(1));
  }

  /** @param {SubmitEvent} event */
  sendForm(event) {
    if (event.defaultPrevented || !(event.target instanceof HTMLFormElement)) return;
    event.preventDefault();
    const form = event.target;
    const address = form.getAttribute("action")?.slice(1) ?? currentAddress();
    const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    if (form.getAttribute("method") === "post") void this.open(address, { body: String(fields) });
    else this.go(withQuery(address, fields));
  }

  /** @param {string} address */
  go(address) {
    if (isAFile(address)) return void this.open(address);
    history.replaceState({ ...history.state, scrolled: scrollY }, "");
    history.pushState({}, "", inWindow(address));
    void this.arrive(false);
  }

  /** @param {boolean} cameBack */
  arrive(cameBack) {
    const asked = currentAddress();
    const address = isAFile(asked) ? "/" : asked;
    history.replaceState({ ...history.state }, "", inWindow(address));
    this.leave();
    if (isAFile(asked)) void this.open(asked);
    return this.open(address, { cameBack });
  }

  leave() {
    this.life.abort();
    this.life = new AbortController();
    document.body.inert = true;
  }

  /**
   * Shows an answer that is a page, and saves any other.
   * @param {string} address
   * @param {{body?: string, cameBack?: boolean}} [how]
   */
  async open(address, { body, cameBack = false } = {}) {
    const { signal } = this.life;
    try {
      const response = await this.ask(address, { body, accept: HTML, signal });
      if (!response.headers.get("Content-Type")?.startsWith(HTML))
        return saveFile(await response.blob(), fileName(response));
      const html = await response.text();
      signal.throwIfAborted();
      this.show(html, address, cameBack);
    } catch (error) {
      if (signal.aborted) return;
      this.leave();
      showNotice(this.edition, NOTICES[failureOf(error)], "launch-first-page");
    }
  }

  /**
   * @param {string} html
   * @param {string} address
   * @param {boolean} cameBack
   */
  show(html, address, cameBack) {
    this.leave();
    Object.assign(window, { mazepressHost: this.hostOf(address, cameBack) });
    showPage(html, this.edition, this.ask, this.life.signal);
    scrollTo(0, cameBack ? (history.state.scrolled ?? 0) : 0);
    this.onShown();
  }

  /**
   * Nothing that a page has begun comes back to it once it has been left.
   * @param {string} address
   * @param {boolean} cameBack
   * @returns {Host}
   */
  hostOf(address, cameBack) {
    const { signal } = this.life;
    /** @type {Host["rewrite"]} */
    const rewrite = (query, state) => {
      address = withQuery(address, query);
      if (!signal.aborted) history.replaceState({ ...history.state, ...state }, "", inWindow(address));
    };
    const reload = () => queueMicrotask(() => void (signal.aborted || this.arrive(false)));
    return {
      post: (route, body, call) =>
        new Promise((resolve, reject) => {
          const either = AbortSignal.any([signal, call.signal ?? signal]);
          const answer = this.ask(`/${route}`, { ...call, body, signal: either });
          answer.then(resolve, (error) => signal.aborted || reject(error));
        }),
      failureOf,
      memory: server.memory,
      // No other teacher is waiting for this engine.
      typingPauseMs: 80,
      query: () => new URLSearchParams(address.replace(/^[^?]*/, "")),
      rewrite,
      reopen(query) {
        rewrite(query);
        reload();
      },
      reload,
      state: server.state,
      cameBack: () => cameBack,
      link: () => `${location.origin}${location.pathname}#`,
      listen: (name, listener) => addEventListener(name, listener, { signal }),
      later: (action, milliseconds) => server.later(() => signal.aborted || action(), milliseconds),
    };
  }
}
