// The licences of all that a built file holds. Run alone, it prints those of the program for a target.

import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const DATA = ["fonts", "crates/mazes/outlines", "crates/mazes/wordlists"];
const OURS = ["LICENSE-MIT", "LICENSE-APACHE"];
const RULE = `\n\n${"=".repeat(80)}\n`;

/** @param {string[]} words */
const cargo = (...words) =>
  execFileSync("cargo", [...words, "--locked"], { encoding: "utf8", maxBuffer: 1 << 28 });

/** @param {string} folder */
const licencesIn = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[sc]e|copying|notice)/i.test(entry.name))
    .map((entry) => entry.name)
    .sort();

/**
 * @param {string} crate
 * @param {string} target
 * @returns {{name: string, version: string, license: string, authors: string[], manifest_path: string}[]}
 */
function cratesIn(crate, target) {
  const tree = cargo(
    "tree",
    "-p",
    crate,
    "--target",
    target,
    "-e",
    "normal,no-proc-macro",
    "--prefix",
    "none",
  );
  const used = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  /** @type {{packages: (ReturnType<typeof cratesIn>[number] & {source: string | null})[]}} */
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", target));
  return packages.filter(({ name, version, source }) => source && used.has(`${name} v${version}`));
}

/**
 * Each text stands once, under all that it covers.
 * @param {string} crate
 * @param {string} target
 */
export function licences(crate, target) {
  /** @type {Map<string, string[]>} */
  const covered = new Map();
  /** @type {(file: string, what: string) => unknown} */
  const add = (file, what) => {
    const text = readFileSync(file, "utf8").replaceAll("\r", "").trim();
    return covered.set(text, [...(covered.get(text) ?? []), what]);
  };
  OURS.forEach((file) => add(file, "mazepress"));
  add("crates/mazes/wordlists/README.md", "The lists of words");
  for (const folder of DATA)
    for (const file of licencesIn(folder).filter((name) => !OURS.includes(name)))
      add(join(folder, file), `${folder}/${file}`);
  const crates = cratesIn(crate, target);
  for (const { name, manifest_path } of crates)
    licencesIn(dirname(manifest_path)).forEach((file) => add(join(dirname(manifest_path), file), name));
  const listed = crates.map(({ name, version, license, authors }) =>
    [`${name} ${version}: ${license}`, ...authors.map((author) => author.replace(/\s*<.*/, ""))].join("; "),
  );
  const opening =
    "mazepress is under the MIT licence or Apache-2.0, as you choose. It holds fonts, word lists and these crates.";
  const texts = [...covered].map(([text, names]) => `${[...new Set(names)].join(", ")}\n\n${text}`);
  return `${[`${opening}\n\n${listed.join("\n")}`, ...texts].join(RULE)}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  process.stdout.write(licences("mazepress", process.argv[2]));
