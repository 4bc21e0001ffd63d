// The word that a code needs is kept for the life of the tab, so that a reload goes back to the game.

import { find } from "./dom.js";
import { host } from "./host.js";
import { keep, recall } from "./store.js";

const form = find("#ask", HTMLFormElement);
const answer = find("input[required]", HTMLInputElement, form);
const saved = `${answer.name}:${form.dataset.code}`;

if (form.querySelector(".error")) keep(saved, null);
answer.value = recall(saved) ?? "";
form.addEventListener("submit", () => keep(saved, answer.value));

// Someone who has gone back from the game to this question must be able to go on going back.
if (answer.value && (!host.cameBack() || host.state()?.isGame)) form.requestSubmit();
