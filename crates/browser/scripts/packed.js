// The engine, the fonts and the licences are each packed. The one file holds them, and the site has them beside it.

import { Stopped } from "./failure.js";

/** @typedef {{address: string, integrity: string}} Packed */

/** The service worker shares this, and two sites on one host each have their own. */
export const cacheName = () => `mazepress ${new URL(".", location.href).pathname}`;

/** A site with no HTTPS has no cache, and a private window may refuse one. */
export const openCache = async () => globalThis.caches?.open(cacheName()).catch(() => undefined);

/**
 * A file that is missing or changed fails its check just as a lost connection does, so the host is asked again.
 * @param {string} address
 */
async function whyNotFetched(address) {
  const isReached = await fetch(address, { method: "HEAD", cache: "no-store" }).then(Boolean, () => false);
  return Promise.reject(new Stopped(isReached ? "lost" : "part"));
}

/**
 * A file's address changes with its contents, so a copy that was kept is always right.
 * @param {Packed} file
 */
export async function fetchPacked({ address, integrity }) {
  const cache = await openCache();
  const kept = await cache?.match(address);
  if (kept) return kept.blob();
  const bytes = await fetch(address, { integrity })
    .then((response) => response.blob())
    .catch(() => whyNotFetched(address));
  // On a full disk it still works for as long as there is a connection.
  await cache?.put(address, new Response(bytes)).catch(() => {});
  return bytes;
}

/** @param {string} text */
function fromBase64(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let place = 0; place < bytes.length; place++) bytes[place] = letters.charCodeAt(place);
  return bytes;
}

/** @param {Packed} file */
export const isKept = async ({ address }) => Boolean(await (await openCache())?.match(address));

export class Packs {
  /** @param {Record<string, Packed>} beside */
  constructor(beside) {
    const elements = [...document.querySelectorAll("script[data-packed]")];
    this.inside = new Map(elements.map((element) => [element.getAttribute("data-packed"), element]));
    this.beside = beside;
  }

  /** @param {string} name */
  async isAtHand(name) {
    return this.inside.has(name) || isKept(this.beside[name]);
  }

  /** @param {string} name */
  async unpack(name) {
    const text = this.inside.get(name)?.textContent;
    const packed = new Response(text ? fromBase64(text) : await fetchPacked(this.beside[name]));
    return new Response(packed.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  }
}
