/** The teacher's page's state, and what the engine has to say about it. */

import { USUAL_SETTINGS } from "../../engine/generated/constants.js";
import { lookUp } from "../../engine/lookup.js";
import { newAssignmentId, placeOf } from "../../model/assignments.js";
import { today } from "../../model/format.js";
import { keptIn, OF_FILES, titlesIn } from "../../model/hand-ins.js";
import { tr } from "../../model/language.js";
import { fieldsOf, queryString } from "../../model/queries.js";
import { shortQuery } from "../../model/short-links.js";
import { Page } from "../../parts/page.js";
import { store, tabNote } from "../../parts/saved.js";
import { addressOf, linkTo } from "../../parts/site.js";

/** @import { ClassTable, Marks } from "../../engine/generated/types.js" */
/** @import { StoredHandIn } from "../../model/formats.js" */
/**
 * @typedef {object} Draft One task of the assignment.
 * @property {string} fields Its form, as a query.
 * @property {string} asked What the form asks for, which for a Scramble is any deal.
 * @property {string} task The same, with the seed that deals it.
 */
/**
 * @typedef {object} TeachState
 * @property {string} title
 * @property {string} id
 * @property {string | null} draftKey Its record, while that may still change: until it is handed out.
 * @property {Draft[]} drafts
 * @property {number} edited Which of them the form shows.
 * @property {string} pasted
 * @property {string} given The text that was marked last.
 * @property {StoredHandIn[]} kept
 * @property {string | null} first The title whose results were asked for last.
 * @property {string | null} filesGoTo The table that the teacher chose for them; blank for a new one.
 * @property {string[]} others The files of the last batch that held nothing to mark.
 * @property {{files: File[], added: StoredHandIn[]} | null} joined That batch, if it joined a table.
 * @property {boolean} isAdding
 * @property {number} markings How often the teacher has asked for results.
 * @property {string} fileError
 * @property {string} running How far the running of programs has got.
 * @property {{page: string, disks: string, exercise: string}} embedded
 */

export const USUAL_EXERCISE = "recursion";
const SAME_SITTING = 12 * 60 * 60 * 1000;
const FIELDS = queryString({
  ...{
    activity: "game",
    mode: "classic",
    date: today(),
    disks: 4,
    pegs: 3,
    rules: "classic",
    number: 1,
    exercise: USUAL_EXERCISE,
    lesson: "pattern",
  },
  ...{ questions: 10, ...USUAL_SETTINGS },
});
export const BLANK = { fields: FIELDS, asked: taskAsked(FIELDS), task: taskAsked(FIELDS) };

// Back and a reload find the builder as it was left.
export const page = new Page(
  /** @type {TeachState} */ ({
    ...{ ...blankAssignment(), ...tabNote("builder") },
    ...{ pasted: "", given: "", kept: keptIn(store), first: null, markings: 0, fileError: "" },
    ...{ filesGoTo: null, others: [], joined: null, isAdding: false, running: "" },
    embedded: { page: "explorer", disks: "4", exercise: USUAL_EXERCISE },
  }),
);

export const describing = lookUp("assignment/tasks", page.draw);
export const marking = lookUp("marking/tables", page.draw);
const qr = lookUp("teacher/qr", page.draw);

export function blankAssignment() {
  return { title: "", id: newAssignmentId(), draftKey: null, drafts: [BLANK], edited: 0 };
}

/** @param {string} fields */
export function taskAsked(fields) {
  const { activity, mode, date, number, disks, pegs, rules, from = "", to = "" } = fieldsOf(fields);
  const settings = [...new URLSearchParams(fields)].filter(
    ([name]) => name in USUAL_SETTINGS || name === "questions",
  );
  if (activity === "trainer") return String(new URLSearchParams(settings));
  if (activity === "code") return queryString({ exercise: fieldsOf(fields).exercise });
  if (activity === "lesson") return queryString({ lesson: fieldsOf(fields).lesson });
  if (mode === "daily") return queryString({ mode, date });
  if (mode === "journey") return queryString({ mode, number });
  const size = from.trim().length > 1 ? {} : { disks, pegs };
  return queryString({ mode, ...size, rules, from: from.trim(), to: to.trim() });
}

/** @param {Draft} draft It changes what a game's page shows, and not the game. */
function hiding({ fields }) {
  const { activity, minimum } = fieldsOf(fields);
  return activity === "game" && minimum ? "&minimum=hidden" : "";
}

/** It is linked and stored, so it is English. `shownTitle` translates it. */
export function usualTitle() {
  return `Tasks ${today()}`;
}

/** @param {TeachState} state */
export function assignmentOf(state) {
  const title = state.title.trim() || usualTitle();
  const facts = describing.of({ tasks: state.drafts.map(({ task }) => task) }).reply?.tasks;
  const faulty = facts?.findIndex(({ refusal }) => refusal) ?? -1;
  const tasks =
    faulty < 0 && facts?.map(({ address }, index) => address + hiding(state.drafts[index]));
  const set = tasks ? { title, id: state.id, tasks, index: 0 } : null;
  const link = set ? linkTo(addressOf(...placeOf(set))) : "";
  const short = set && shortQuery(set);
  const typed = short ? linkTo(addressOf("go", short)) : link;
  const picture = qr.of(typed ? { link: typed } : null).reply?.address ?? null;
  const cause = facts?.[faulty]?.refusal ?? null;
  const refusal =
    cause && faulty !== state.edited
      ? tr("Task {number}: {problem}", { number: faulty + 1, problem: cause })
      : cause;
  return { set, title, facts, link, typed, picture, refusal };
}

/** @param {TeachState} state */
export function marksOf({ given, kept, first }) {
  const { shown } = titlesIn(kept, first);
  const links = kept.filter(({ title }) => shown.includes(title));
  const earlier = links.filter(({ token }) => !given.includes(token));
  const upload = earlier.map(({ token }) => `#${token}\n`).join("") + given;
  const programs = links.flatMap(({ marks = {} }) =>
    Object.entries(marks).map(([key, mark]) => ({ key, mark })),
  );
  return marking.of(upload ? { upload, programs } : null);
}

/**
 * Unless the teacher says otherwise, files join those of the same sitting, and next week's do not.
 * @param {TeachState} state
 * @param {Marks | null} marks
 */
export function filesGoTo({ filesGoTo: chosen }, marks) {
  const [name, latest] =
    store.readAll("hand-in").find(([, { id }]) => id?.startsWith(OF_FILES)) ?? [];
  const isRecent = Date.now() - (store.envelopeAt(`hand-in:${name}`)?.saved ?? 0) < SAME_SITTING;
  return marks?.tables.find(({ id }) => id && id === (chosen ?? (isRecent && latest?.id)));
}

/** @param {TeachState} state */
export async function fileTableOf(state) {
  const table = state.kept.length ? filesGoTo(state, (await marking.settled()).reply) : null;
  return table && { id: table.id, title: table.title, exercise: exerciseOf(table) };
}

/** @param {ClassTable} table One of files. */
export function exerciseOf({ addresses }) {
  return fieldsOf(addresses[0]).exercise;
}

/** @param {TeachState} state */
export function snippetOf({ embedded: { page: name, disks, exercise } }) {
  const [fields, height] = name === "code" ? [{ exercise }, 640] : [{ disks }, 500];
  // A frame never turns to a visitor's language, so it has that of the teacher's page.
  const link = linkTo(addressOf(name, { ...fields, embed: 1 }), { keepsLanguage: true });
  const [source, title] = [link.replaceAll("&", "&amp;"), tr("Tower of Hanoi")];
  const frame = `width="700" height="${height}" style="border:0;max-width:100%"`;
  return `<iframe src="${source}" ${frame} allow="fullscreen" title="${title}"></iframe>`;
}
