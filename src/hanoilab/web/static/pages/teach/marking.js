/** Adding to the marking table, and taking from it. */

import { ask } from "../../engine/client.js";
import { Refusal, unlessRefused } from "../../engine/refusal.js";
import { forgetLinks, keptIn, tokensOf } from "../../model/hand-ins.js";
import { tr } from "../../model/language.js";
import { linksInFiles, newFileTable, takeLinks } from "../../parts/class-files.js";
import { store } from "../../parts/saved.js";
import { stopPrograms } from "./programs.js";
import { fileTableOf, page, USUAL_EXERCISE } from "./state.js";

/** @import { ClassTable } from "../../engine/generated/types.js" */

/** @param {string} text */
export function markText(text) {
  return adding(async () => {
    if (!text.trim()) throw new Refusal(tr("Paste some links first."));
    const hasProblems = await add(text);
    // Text with a problem in it stays, to be mended.
    if (page.state.pasted === text && !hasProblems) page.update({ pasted: "" });
  });
}

/** @param {File[]} files */
export function markFiles(files) {
  return adding(async () => {
    const earlier = await fileTableOf(page.state);
    const table = earlier ?? newFileTable(files, USUAL_EXERCISE);
    const { links, others } = await linksInFiles(files, table);
    const before = new Set(keptIn(store).map(({ token }) => token));
    await add(links);
    const added = keptIn(store).filter(({ id, token }) => id === earlier?.id && !before.has(token));
    const joined = earlier && added.length ? { files, added } : null;
    page.update({ others, joined, filesGoTo: null });
  });
}

/** For files that were not late work after all: the rows that they replaced come back. */
export function separateJoined() {
  const { joined } = page.state;
  if (!joined) return;
  forget(joined.added.map(({ token }) => token));
  page.update({ joined: null, filesGoTo: "" });
  markFiles(joined.files);
}

/**
 * @param {ClassTable} table One of files.
 * @param {string} exercise
 */
export function setExercise(table, exercise) {
  stopPrograms();
  return adding(async () => {
    const tokens = tokensOf(table);
    const upload = tokens.map((token) => `#${token}`).join("\n");
    const { text } = await ask("marking/answering", { upload, exercise });
    await takeLinks(text);
    forget(tokens.filter((token) => !text.includes(token)));
  });
}

/** @param {string} title */
export function showResults(title) {
  page.update({ first: title, markings: page.state.markings + 1 });
}

/** @param {string[]} tokens */
export function forget(tokens) {
  forgetLinks(store, tokens);
  page.update({ kept: keptIn(store), given: "" });
}

/** @param {string} text It is marked on its own first, so that no kept links can crowd it out. */
async function add(text) {
  const { title, hasProblems } = await takeLinks(text);
  const { markings, first } = page.state;
  page.update({ kept: keptIn(store), given: text, first: title ?? first, markings: markings + 1 });
  return hasProblems;
}

let queue = Promise.resolve();

/** @param {() => Promise<void>} work It waits for the last, so that a second batch finds its table. */
function adding(work) {
  queue = queue.then(async () => {
    page.update({ fileError: "", others: [], joined: null, isAdding: true });
    await unlessRefused(work, (fileError) => page.update({ fileError }));
    page.update({ isAdding: false });
  });
  return queue;
}
