// Opens the site with no connection. The page keeps its own engine and fonts, so this has only the page to serve.

import { cacheName, fetchPacked } from "./packed.js";

/** @import { Packed } from "./packed.js" */

/** @typedef {{version: string, first: Packed[], all: Packed[]}} Release */

/** A connection that is slower than this gives way to the page that was kept. */
const PATIENCE_MS = 3000;

/** @param {string} address */
const nameIn = (address) => /([^/]+)-\w+\.bin$/.exec(address)?.[1];

/**
 * A page is kept only with all that it needs to start, and all that was kept of the last release. So a release that
 * half arrives leaves the last one working.
 * @param {Release} release
 * @param {string} key
 */
async function keep({ version, first, all }, key) {
  const [page, cache] = [await fetch("index.html", { cache: "no-cache" }), await caches.open(cacheName())];
  const html = await page.text();
  if (!html.includes(version)) throw new Error("The host has a page of another release.");
  const kept = (await cache.keys()).map(({ url }) => nameIn(url));
  for (const file of [...first, ...all.filter(({ address }) => kept.includes(nameIn(address)))])
    await cache.put(file.address, new Response(await fetchPacked(file)));
  await cache.put(key, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** @param {string[]} addresses */
async function forgetAllBut(addresses) {
  const [cache, wanted] = [
    await caches.open(cacheName()),
    addresses.map((own) => new URL(own, location.href).href),
  ];
  for (const request of await cache.keys()) if (!wanted.includes(request.url)) await cache.delete(request);
}

/**
 * The host is asked first, so a new release shows at the next visit.
 * @param {Request} request
 * @param {string} key
 */
async function page(request, key) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const soonest = await Promise.race([fresh, late]).catch(() => null);
  if (soonest instanceof Response && soonest.status < 400) return soonest;
  return (await caches.match(key, { cacheName: cacheName() })) ?? fresh;
}

/** @param {Release} release */
export function serve(release) {
  const [scope, key] = [/** @type {any} */ (self), `index.html?${release.version}`];
  const pages = [".", "index.html"].map((name) => new URL(name, location.href).pathname);
  scope.addEventListener("install", (/** @type {any} */ event) =>
    event.waitUntil(keep(release, key).then(() => scope.skipWaiting())),
  );
  scope.addEventListener("activate", (/** @type {any} */ event) =>
    event.waitUntil(forgetAllBut([key, ...release.all.map(({ address }) => address)])),
  );
  scope.addEventListener("fetch", (/** @type {any} */ event) => {
    if (event.request.mode === "navigate" && pages.includes(new URL(event.request.url).pathname))
      event.respondWith(page(event.request, key));
  });
}
