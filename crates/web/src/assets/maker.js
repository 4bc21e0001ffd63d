// The page of one idea. Any change goes the same way: to the address, to the form's own notes, and to the preview.

import { keepOnePick, offerWeeks, setUpCalendar } from "./calendar.js";
import { followCurriculum, setUpCurriculum } from "./curriculum.js";
import { button, maybe, today, whenPressed } from "./dom.js";
import { setUpDrops } from "./drop.js";
import { clearRefusal } from "./files.js";
import { showChanges } from "./folds.js";
import { host, setQuery } from "./host.js";
import { setUpJobFile } from "./job-file.js";
import { forgetOnly, setUpOnly, showOnly } from "./only.js";
import { setUpOrder } from "./order.js";
import { download, outdateFile, setUpOutput } from "./output.js";
import { setUpPicture, showPicture } from "./picture.js";
import { hasPreview, outdatePreview, redrawPreview, setUpPreview } from "./preview.js";
import { setUpPupils, showClassUse } from "./pupils.js";
import { setUpQuestions } from "./questions.js";
import { followPlan, redrawRows, setUpRows } from "./rows.js";
import {
  choose,
  controls,
  form,
  idea,
  kind,
  noteHabit,
  setUpSettings,
  values,
  writeAddress,
} from "./settings.js";
import { keepOneShape, setUpShapes } from "./shapes.js";
import { setUpSkills } from "./skills.js";

const TYPED = ["text", "number", "date", "textarea"];
let typing = 0;

/** A book has its keys at the back or not at all, so the other choices are put away while one is being made. */
function offerKeys() {
  for (const option of maybe("select[name=keys]", HTMLSelectElement)?.options ?? []) {
    option.disabled = Boolean(values().book) && ["after", "only"].includes(option.value);
    if (option.disabled && option.selected) choose("keys", "");
  }
}

/** Sheets can climb only to a level above the one that they begin at. */
function offerRises() {
  const levels = controls().flatMap(({ name, value }) => (name === "preset" ? value : []));
  for (const option of maybe("select[name=rise_to]", HTMLSelectElement)?.options ?? []) {
    option.disabled = option.value !== "" && levels.indexOf(option.value) <= levels.indexOf(values().preset);
    if (option.disabled && option.selected) choose("rise_to", "");
  }
}

function refresh() {
  clearTimeout(typing);
  offerKeys();
  offerRises();
  offerWeeks();
  writeAddress();
  showOnly(changed);
  showChanges();
  showClassUse();
  const [play, { daily }] = [maybe("#play-daily", HTMLAnchorElement), values()];
  if (play) setQuery(play, new URLSearchParams(daily === today() ? {} : { date: daily }));
  void showPicture();
  void redrawPreview().then(redrawRows);
}

function changed() {
  outdateFile();
  refresh();
}

/** A week's set number ends with its Monday, so typing one from a key brings that week back. */
function followSetNumber() {
  const [, monday] = /-(\d{4}-\d\d-\d\d)$/.exec(values().seed ?? "") ?? [];
  if (idea === "week" && monday) choose("dates", monday);
}

form.addEventListener("input", (event) => {
  const { name, type } = /** @type {import("./settings.js").Control} */ (event.target);
  if (type === "file") return;
  clearRefusal();
  keepOneShape(name);
  followCurriculum(name);
  followPlan(name);
  keepOnePick(name);
  // The newest choice of a stroke, a topic or a story replaces the one that would overrule it.
  if (name === "pencil") choose("write", "");
  if (kind === "scene" && name === "topic") choose("theme", "");
  noteHabit(name);
  if (name === "seed") followSetNumber();
  if (!TYPED.includes(type)) return changed();
  outdateFile();
  outdatePreview();
  clearTimeout(typing);
  typing = host.later(refresh, host.typingPauseMs);
});
form.addEventListener("submit", (event) => {
  event.preventDefault();
  // Enter in a field presses the form's first button, which only updates the preview.
  if (event.submitter === button("download")) void download();
  else refresh();
});
whenPressed("new-mazes", () => {
  choose("seed", String(crypto.getRandomValues(new Uint32Array(1))[0]));
  changed();
});
whenPressed("use-names", () => {
  choose("word", "{name}");
  keepOneShape("word");
  changed();
});
whenPressed("write-names", () => {
  choose("write", "{name}");
  changed();
});
whenPressed("start-again", () => {
  clearTimeout(typing);
  forgetOnly();
});
host.listen("online", () => hasPreview() || refresh());
// A page that the browser has kept whole may hold a class that was changed since, under another idea.
host.listen("pageshow", ({ persisted }) => persisted && host.reload());

document.documentElement.classList.add("scripted");
setUpSettings();
setUpShapes();
setUpSkills();
setUpCurriculum();
setUpOnly();
for (const setUp of [
  setUpPupils,
  setUpPicture,
  setUpQuestions,
  setUpOrder,
  setUpRows,
  setUpCalendar,
  setUpJobFile,
])
  setUp(changed);
setUpDrops();
setUpPreview();
setUpOutput();
button("new-mazes").hidden = !values().seed;
refresh();
