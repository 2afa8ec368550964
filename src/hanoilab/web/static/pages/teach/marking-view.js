/** The marking table: pupils by tasks, for each assignment and each set of files. */

import { EXERCISES } from "../../engine/generated/lab.js";
import { duration, moment } from "../../model/format.js";
import { OF_FILES, titlesIn, tokensOf } from "../../model/hand-ins.js";
import { detailed, sentences, tr } from "../../model/language.js";
import { nameOf, shownTitle } from "../../model/names.js";
import { attend } from "../../parts/attention.js";
import {
  button,
  byId,
  el,
  fill,
  setError,
  setText,
  setValue,
  show,
  table,
  verbatim,
} from "../../parts/dom.js";
import { maths } from "../../parts/maths.js";
import { whenChanged } from "../../parts/page.js";
import { store } from "../../parts/saved.js";
import { download } from "../../parts/sharing.js";
import { forget, setExercise, showResults } from "./marking.js";
import { openInLab, programsToRun } from "./programs.js";
import { exerciseOf, filesGoTo, marking, marksOf } from "./state.js";

/** @import { Cell, ClassTable, Marks, PupilRow } from "../../engine/generated/types.js" */
/** @import { TeachState } from "./state.js" */

const SIGNS = { full: "✓ ", part: "", none: "✕ ", waiting: "" };
let markingsSeen = 0;

/** @type {(marks: Marks | null, order: string) => void} */
const drawTables = whenChanged((marks, order) => {
  const { tables = [], problems = [] } = marks ?? {};
  const titles = JSON.parse(order);
  const lines = problems.map(([what, why]) =>
    el("li", {}, el("code", { translate: "no", dir: "auto" }, what), " ", why),
  );
  const focused = document.activeElement?.id;
  fill(byId("problem-list"), ...lines);
  show("problems", lines.length);
  const sorted = tables.toSorted((a, b) => titles.indexOf(a.title) - titles.indexOf(b.title));
  fill(byId("marks"), ...sorted.map(classTable));
  if (focused?.startsWith(OF_FILES) && document.getElementById(focused)) attend(byId(focused));
  const choices = sorted.filter(({ id }) => id.startsWith(OF_FILES));
  fill(
    byId("files-go-to"),
    el("option", { value: "" }, tr("A new table")),
    ...choices.map(({ id, title }) =>
      el("option", { value: id, translate: "no" }, shownTitle(title)),
    ),
  );
  show("files-go-to-field", choices.length);
  show("marked", tables.length + lines.length);
});

/** @type {(waiting: string) => void} */
const drawEarlier = whenChanged((waiting) => {
  /** @type {string[]} */
  const titles = JSON.parse(waiting);
  fill(
    byId("earlier-list"),
    ...titles.map((one) => button(verbatim(shownTitle(one)), () => showResults(one))),
  );
  show("earlier", titles.length);
});

/** @param {TeachState} state */
export function drawMarking(state) {
  const { reply, refusal } = marksOf(state);
  const { shown, waiting } = titlesIn(state.kept, state.first);
  const marks = reply ?? marking.last;
  const unrun = programsToRun(reply?.tables ?? []).length;
  const isBusy = state.isAdding || (shown.length > 0 && !reply && !refusal);
  setValue("links", state.pasted);
  setError("marking-error", state.fileError || refusal);
  setText("marking-status", isBusy ? tr("Marking…") : "");
  show("joined", state.joined);
  setText("joined-title", state.joined?.added[0].title ?? "");
  show("others", state.others.length);
  setText("other-files", state.others.join(", "));
  show("programs", unrun || state.running);
  show("run-programs", !state.running);
  show("stop-programs", state.running);
  const offer = tr(
    "{programs:# program|# programs} to mark. Each runs on this device, by itself and with no network.",
    { programs: unrun },
  );
  setText("programs-text", state.running || offer);
  drawTables(marks, JSON.stringify(shown));
  drawEarlier(JSON.stringify(waiting));
  setValue("files-go-to", filesGoTo(state, marks)?.id ?? "");
  if (reply && markingsSeen !== state.markings) {
    markingsSeen = state.markings;
    attend(byId("marked"), byId("marked").querySelector(":scope > :not([hidden])") ?? undefined);
  }
}

/** @param {ClassTable} marked */
function classTable(marked) {
  const { id, addresses, pupils, mistakes, csv } = marked;
  const title = shownTitle(marked.title);
  const tasks = marked.tasks.map((task, at) =>
    addresses[at].startsWith("mode=") ? nameOf(addresses[at]) : task,
  );
  const headings = tasks.map((task, at) => (tasks.length > 1 ? `${at + 1}. ${task}` : task));
  const done = pupils.filter(({ cells }) => cells.every((cell) => cell?.outcome === "full")).length;
  const set = store.read("assignment", id)?.made;
  const facts = sentences(
    tr("{pupils:# pupil|# pupils}, {done} with everything right.", { pupils: pupils.length, done }),
    set && tr("Set on {moment}.", { moment: moment(set) }),
  );
  const shared = mistakes.map(({ task, text, names }) =>
    el(
      "li",
      {},
      el(
        "strong",
        {},
        tr("Task {number}, {pupils:# pupil|# pupils}:", { number: task, pupils: names.length }),
        " ",
      ),
      maths(text),
      el("small", {}, verbatim(names.join(", "))),
    ),
  );
  const remove = () =>
    confirm(tr('Remove every result of "{title}" from this browser?', { title })) &&
    forget(tokensOf(marked));
  return el(
    "section",
    { class: "stack class-table" },
    el("h3", {}, verbatim(title)),
    el("p", { class: "soft" }, facts),
    id.startsWith(OF_FILES) && exerciseMenu(marked),
    table(title, [tr("Pupil"), ...headings], pupils.map(rowOf)),
    shared.length > 0 && el("h4", {}, tr("Mistakes that pupils share")),
    shared.length > 0 && el("ul", { class: "working" }, ...shared),
    el(
      "p",
      { class: "row" },
      button(tr("Download this table"), () => download(`${marked.title || "Challenges"}.csv`, csv)),
      button(tr("Remove this table"), remove),
    ),
  );
}

/** @param {ClassTable} marked */
function exerciseMenu(marked) {
  const options = Object.entries(EXERCISES).map(([value, { heading }]) =>
    el("option", { value, selected: value === exerciseOf(marked) }, heading),
  );
  const menu = el("select", { id: marked.id }, ...options);
  menu.addEventListener("change", () => setExercise(marked, menu.value));
  return el(
    "div",
    { class: "field" },
    el(
      "label",
      { for: marked.id },
      tr("They answer##a label before the exercise that a class's programs are for"),
    ),
    menu,
  );
}

/** @param {PupilRow} row */
function rowOf({ name: given, isRepeat, cells, tokens }) {
  const name = given || tr("(no name)");
  const remove = button(
    "✕",
    () => confirm(tr("Remove the work of {name}?", { name })) && forget(tokens),
  );
  remove.ariaLabel = remove.title = tr("Remove {name}", { name });
  const who = el(
    "span",
    {},
    verbatim(name),
    isRepeat && el("small", {}, tr("same name, other work")),
  );
  const last = cells.length - 1;
  return [
    who,
    ...cells.map((cell, at) =>
      el("div", { class: "cell" }, cellOf(cell, name), at === last && remove),
    ),
  ];
}

/**
 * @param {Cell | null} cell
 * @param {string} pupil
 */
function cellOf(cell, pupil) {
  if (!cell) return el("span");
  const { outcome, gist, detail, seconds, program } = cell;
  const open = program && button(tr("Open the program"), () => openInLab(pupil, program));
  const more = detailed(detail, seconds !== null && duration(seconds * 1000));
  const said = el("span", { class: outcome }, SIGNS[outcome] + gist, el("small", {}, more));
  return el("div", { class: "row" }, said, open);
}
