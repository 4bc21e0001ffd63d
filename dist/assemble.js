// Puts the two editions together, from the folder in which `build` has left the engine.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { LANGUAGES, cataloguesFor } from "./first-visit.js";
import { licences } from "./licences.js";
import { ICON, ICON_ADDRESS, mainScript, notFoundScript, serviceWorker } from "./scripts.js";

const MOST_BYTES = { file: 17_000_000, firstPreview: 3_000_000 };
const FIRST_FONTS = ["Andika-Regular.ttf", "Andika-Bold.ttf", "NotoEmoji-Regular.ttf"];
const FIRST = ["starter.wasm", ...FIRST_FONTS];
const [PAPER, INK] = ["#faf6ec", "#102654"];
/** Blobs are the worker, the previews, and the PDF that is printed. */
const POLICY =
  "default-src 'none'; img-src blob: data:; frame-src blob:; object-src blob:; form-action 'none'; base-uri 'none'";

const [bound, destination] = process.argv.slice(2);

/**
 * @param {string | Buffer} bytes
 * @param {"base64" | "hex"} form
 */
const digest = (bytes, form) => createHash("sha256").update(bytes).digest(form);

/** @param {{policy: string, script: string, head?: string, body?: string}} parts */
const page = ({ policy, script, head = "", body = "" }) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}; ${policy}; script-src 'sha256-${digest(script, "base64")}' 'wasm-unsafe-eval'">
<meta name="referrer" content="no-referrer">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>mazepress</title>
<link rel="icon" href="${ICON_ADDRESS}">
${head}
</head>
<body>
${body}
<script type="module">${script}</script>
</body>
</html>
`;

/** A viewer that runs no scripts shows only this, and so does a copy that was cut short. */
const OPENING = `<h1>mazepress</h1>
<p>Opening… If this stays, save the file on your computer and open it in Chrome, Edge or Firefox, with JavaScript on.</p>`;

/**
 * Zopfli writes gzip that is a twentieth smaller, but slowly, so its work is kept.
 * @param {Buffer | string} bytes
 */
function squeezed(bytes) {
  const file = join("target/zopfli", digest(bytes, "hex"));
  if (!existsSync(`${file}.kept`)) {
    writeFileSync(file, bytes);
    execFileSync("target/zopfli/bin/zopfli", [file]);
    renameSync(`${file}.gz`, `${file}.kept`);
    rmSync(file);
  }
  return readFileSync(`${file}.kept`);
}

function pack() {
  const fonts = readdirSync("fonts").filter((file) => /\.tt[fc]$/.test(file));
  const files = {
    "engine.wasm": readFileSync(join(bound, "engine.wasm")),
    "starter.wasm": readFileSync(join(bound, "starter.wasm")),
    "licences.txt": `\uFEFF${licences("mazepress-browser", "wasm32-unknown-unknown")}`,
    ...Object.fromEntries(LANGUAGES.map((tag) => [`words-${tag}.json`, JSON.stringify(cataloguesFor(tag))])),
    ...Object.fromEntries(fonts.map((file) => [file, readFileSync(join("fonts", file))])),
  };
  return Object.entries(files).map(([name, bytes]) => ({
    name,
    bytes: FIRST.includes(name) || name.endsWith(".json") ? squeezed(bytes) : gzipSync(bytes, { level: 9 }),
  }));
}

/** @param {ReturnType<typeof pack>} files */
async function oneFile(files) {
  const inside = files
    .filter(({ name }) => name !== "starter.wasm" && !name.endsWith(".json"))
    .map(
      ({ name, bytes }) =>
        `<script type="text/plain" data-packed="${name}">${bytes.toString("base64")}</script>`,
    );
  return page({
    policy: "connect-src 'none'; worker-src blob:",
    script: await mainScript(bound, { isOneFile: true, packed: {}, firstFonts: FIRST_FONTS }),
    body: [OPENING, ...inside].join("\n"),
  });
}

/** Every host sends a `.bin` as it is, where some would unpack a `.gz` or refuse a `.wasm`. @param {ReturnType<typeof pack>} files */
async function site(files) {
  const beside = files.map(({ name, bytes }) => {
    const address = `files/${name.replace(/\.\w+$/, "")}-${digest(bytes, "hex").slice(0, 12)}.bin`;
    return { name, bytes, file: { address, integrity: `sha256-${digest(bytes, "base64")}` } };
  });
  const packed = Object.fromEntries(beside.map(({ name, file }) => [name, file]));
  const script = await mainScript(bound, { isOneFile: false, packed, firstFonts: FIRST_FONTS });
  const version = digest(script, "hex").slice(0, 12);
  const first = FIRST.map((name) => packed[name]);
  const icons = [
    { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
    { src: "icon.png", sizes: "512x512", type: "image/png" },
  ];
  const app = { name: "mazepress", start_url: "index.html", display: "standalone", icons };
  /** @type {Record<string, string | Buffer>} */
  const own = {
    "index.html": page({
      policy: "connect-src 'self'; worker-src 'self' blob:; manifest-src 'self'",
      script,
      head: `<meta name="release" content="${version}">
<link rel="manifest" href="manifest.json" crossorigin="use-credentials">
<link rel="apple-touch-icon" href="icon.png">`,
      body: OPENING,
    }).replace("img-src ", "img-src 'self' "),
    "manifest.json": JSON.stringify({ ...app, background_color: PAPER, theme_color: INK }),
    "service-worker.js": serviceWorker({ version, first, all: Object.values(packed) }),
    "icon.svg": ICON,
    "icon.png": readFileSync("dist/icon.png"),
  };
  const isFirst = (/** @type {typeof beside[number]} */ { file }) => first.includes(file);
  // The service worker fetches the page a second time.
  const firstBytes = [
    own["index.html"],
    ...Object.values(own),
    ...beside.filter(isFirst).map(({ bytes }) => bytes),
  ];
  const words = beside.filter(({ name }) => name.endsWith(".json")).map(({ bytes }) => bytes.length);
  const missing = "<h1>mazepress</h1>\n<p>There is nothing at this address.</p>";
  return {
    firstPreview: firstBytes.reduce((sum, bytes) => sum + gzipSync(bytes).length, Math.max(...words)),
    files: {
      ...own,
      ...Object.fromEntries(beside.map(({ file, bytes }) => [file.address, bytes])),
      "404.html": page({ policy: "connect-src 'none'", script: notFoundScript(), body: missing }),
    },
  };
}

const packed = pack();
const [file, { files, firstPreview }] = [await oneFile(packed), await site(packed)];
const unfinished = `${destination}.part`;
rmSync(unfinished, { recursive: true, force: true });
mkdirSync(join(unfinished, "site/files"), { recursive: true });
writeFileSync(join(unfinished, "mazepress.html"), file);
for (const [name, bytes] of Object.entries(files)) writeFileSync(join(unfinished, "site", name), bytes);
rmSync(destination, { recursive: true, force: true });
renameSync(unfinished, destination);

for (const [what, bytes, most] of /** @type {const} */ ([
  [`${destination}/mazepress.html`, Buffer.byteLength(file), MOST_BYTES.file],
  [`${destination}/site/, to its first preview`, firstPreview, MOST_BYTES.firstPreview],
])) {
  console.log(`${what}: ${(bytes / 1e6).toFixed(2)} MB, of at most ${most / 1e6}`);
  if (bytes > most) process.exitCode = 1;
}
