// An idea opens as the teacher left it in this tab, with the level, paper and language that they last chose.

import { find } from "./dom.js";
import { host, queryOf, setQuery } from "./host.js";
import { recall } from "./store.js";

/** These ideas keep their own level, where the last one chosen was for older children. */
const FOR_THE_YOUNG = ["first", "pencil"];

const cards = [...document.querySelectorAll("[data-idea]")].map((card) => {
  const link = find("a", HTMLAnchorElement, card);
  return { idea: card.getAttribute("data-idea"), link, start: queryOf(link) };
});

function pointLinks() {
  for (const { idea, link, start } of cards) {
    const habits = idea === "book" ? {} : recall("habits");
    const isTooHard = FOR_THE_YOUNG.includes(idea ?? "") && !["starter", "easy"].includes(habits?.preset);
    // A half term has the level of its plan.
    if (isTooHard || idea === "term") delete habits?.preset;
    const settings = {
      ...Object.fromEntries(new URLSearchParams(recall(`last:${idea}`) ?? start)),
      ...habits,
    };
    setQuery(link, new URLSearchParams(Object.entries(settings).filter(([, value]) => value)));
  }
}

pointLinks();
// Going back may show this page again without running its script again.
host.listen("pageshow", pointLinks);
document.documentElement.classList.add("scripted");
