// The site as an app. A visit keeps what it has used. The rest is kept only if the teacher asks, or installs it.

import { maybe } from "../../web/src/assets/dom.js";
import { failureOf } from "./failure.js";
import { fetchPacked, isKept } from "./packed.js";

/** @import { Packed } from "./packed.js" */

/** @param {Packed[]} files */
const areKept = async (files) => (await Promise.all(files.map(isKept))).every(Boolean);

/**
 * @param {Packed[]} files
 * @param {string} lost These words say that the host lacks a file.
 * @returns {() => void} It is called for each page that is shown.
 */
export function setUpOffline(files, lost) {
  if (!navigator.serviceWorker) return () => {};
  /** The browser's offer to install the app. @type {{prompt: () => Promise<unknown>} | null} */
  let offer = null;
  /** @type {Promise<unknown> | null} */
  let registered = null;
  let [isKeeping, hasFailed, isLost] = [false, false, false];

  async function show() {
    const [button, areAllKept] = [maybe("#keep", HTMLButtonElement), await areKept(files)];
    if (!button?.isConnected) return;
    Object.assign(button, {
      hidden: areAllKept && !offer,
      ariaBusy: String(isKeeping),
      onclick: keepAndInstall,
    });
    document.getElementById("kept")?.toggleAttribute("hidden", !areAllKept || isKeeping);
    document.getElementById("not-kept")?.toggleAttribute("hidden", !hasFailed || isLost);
    document.getElementById("lost")?.toggleAttribute("hidden", !isLost || isKeeping);
    document.getElementById("lost")?.replaceChildren(lost);
  }

  async function keepAll() {
    if (isKeeping) return;
    [isKeeping, hasFailed] = [true, false];
    void show();
    const outcomes = await Promise.allSettled([register(), ...files.map(fetchPacked)]);
    hasFailed = outcomes.some(({ status }) => status === "rejected") || !(await areKept(files));
    isLost = outcomes.some(
      (outcome) => outcome.status === "rejected" && failureOf(outcome.reason) === "lost",
    );
    isKeeping = false;
    await show();
  }

  function keepAndInstall() {
    void offer?.prompt();
    offer = null;
    return keepAll();
  }

  async function register() {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const { installing } = registration;
    while (installing?.state === "installing")
      await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
    if (!registration.active && !registration.waiting) throw new Error("The page was not kept.");
  }

  addEventListener("appinstalled", keepAll);
  addEventListener("beforeinstallprompt", (event) => {
    offer = /** @type {any} */ (event);
    void show();
  });
  return () => {
    registered ??= matchMedia("(display-mode: standalone)").matches ? keepAll() : register().catch(() => {});
    void show();
  };
}
