// A fold says how many of its choices have been changed, so that nothing out of sight is a surprise.

import { find, withText } from "./dom.js";
import { queryOf } from "./host.js";
import { controls, form, usual, values } from "./settings.js";
import { say } from "./words.js";

const start = Object.fromEntries(queryOf(find("#start-again", HTMLAnchorElement)));
const folds = [...form.querySelectorAll("#more, #more details")].map((fold) => {
  const badge = Object.assign(withText("span", ""), { className: "badge" });
  find("summary", HTMLElement, fold).append(" ", badge);
  return { fold, badge };
});

export function showChanges() {
  const [chosen, untouched] = [values(), { ...usual, ...start }];
  for (const { fold, badge } of folds) {
    const names = new Set(controls(fold).map((control) => control.name));
    const changed = [...names].filter((name) => name !== "seed" && chosen[name] !== untouched[name]);
    const unnamed = fold.querySelectorAll("#only:not(:placeholder-shown), #clear-logo:not([hidden])");
    const count = changed.length + unnamed.length;
    badge.textContent = count ? say("changed", { count }) : "";
  }
}
