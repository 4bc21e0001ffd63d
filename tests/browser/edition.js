// What the tests run against: the server, or the edition that MAZEPRESS_EDITION names.

import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

import { baseURL } from "./service.js";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "target/dist");
export const edition = process.env.MAZEPRESS_EDITION ?? "server";

const PATH = "/oak%20school/mazes/";
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** A static host at its plainest: it compresses nothing, and lets nothing be cached. */
export async function staticHost(folder = join(DIST, "site")) {
  const host = {
    folder,
    address: "",
    isDown: false,
    /** Each request is here whole, with the compressed size of its answer. @type {{path: string, all: string, bytes: number}[]} */
    log: [],
  };
  const server = createServer((request, response) => {
    if (host.isDown) return void request.socket.destroy();
    const path = request.url?.split("?")[0].replace(PATH, "") || "index.html";
    const file = existsSync(join(host.folder, path)) ? path : "404.html";
    const body = readFileSync(join(host.folder, file));
    host.log.push({
      path,
      all: [request.method, request.url, ...request.rawHeaders].join(" "),
      bytes: gzipSync(body).length,
    });
    const type = TYPES[extname(file)] ?? "application/octet-stream";
    response
      .writeHead(file === path ? 200 : 404, { "Content-Type": type, "Cache-Control": "no-store" })
      .end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)).unref());
  server.on("connection", (socket) => socket.unref());
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  host.address = `http://127.0.0.1:${port}${PATH}`;
  return host;
}

async function firstPage() {
  if (edition === "server") return baseURL;
  assert.ok(existsSync(DIST), "dist/build has not been run");
  return edition === "site" ? (await staticHost()).address : pathToFileURL(join(DIST, "mazepress.html")).href;
}

export const home = await firstPage();

/** @param {string} address It is whole, or as it would be on the server. */
export function addressOf(address) {
  if (URL.canParse(address)) return address;
  return home + (edition === "server" ? "" : "#/") + address.replace(/^\.\//, "");
}

/** @param {string} address */
export const queryOf = (address) => new URLSearchParams(address.replace(/^[^?]*/, ""));
