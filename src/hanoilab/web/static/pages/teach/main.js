/** The teacher's page: which event changes what. Its worksheet form needs no script. */

import { shorten } from "../../model/format.js";
import { keptIn } from "../../model/hand-ins.js";
import { attend } from "../../parts/attention.js";
import { byId, on, valueIn } from "../../parts/dom.js";
import { onFiles } from "../../parts/files.js";
import { queryOf } from "../../parts/forms.js";
import { onChangeElsewhere, store } from "../../parts/saved.js";
import { copy, download } from "../../parts/sharing.js";
import { addressOf, showAddress } from "../../parts/site.js";
import { addTask, build, editTask, keepAssignment, newAssignment } from "./building.js";
import { markFiles, markText, separateJoined } from "./marking.js";
import { programsToRun, runPrograms, stopPrograms } from "./programs.js";
import { marking, page, snippetOf } from "./state.js";
import { draw } from "./view.js";

const editedFields = () => page.state.drafts[page.state.edited].fields;

/** A result link leads here, and opening it marks it. */
async function markOwnAddress() {
  if (!location.hash || document.getElementById(location.hash.slice(1))) return;
  await markText(location.href);
  showAddress(addressOf("teach"), "replace");
}

on("title", "input", () => build({ title: valueIn("title") }));
on("builder", "input", () => editTask(queryOf(byId("builder", HTMLFormElement)), false));
on("builder", "submit", () => {});
on("deal-again", "click", () => editTask(editedFields(), true));
on("add-task", "click", () => {
  addTask();
  attend(byId("activity"));
});
on("new-assignment", "click", () => {
  newAssignment();
  attend(byId("title"));
});
on("project", "click", () => byId("projector", HTMLDialogElement).showModal());
// Whoever reaches for the link, in any way, is handing it out.
for (const type of ["click", "copy"])
  byId("built").addEventListener(type, () => keepAssignment(true));
for (const id of ["embedded", "embedded-size", "embedded-exercise"])
  on(id, "change", () => {
    const [disks, exercise] = [valueIn("embedded-size"), valueIn("embedded-exercise")];
    page.update({ embedded: { page: valueIn("embedded"), disks, exercise } });
  });
on("copy-snippet", "click", () => copy(snippetOf(page.state)));
on("links", "input", () => page.update({ pasted: valueIn("links") }));
on("marking", "submit", () => markText(page.state.pasted));
on("run-programs", "click", () => runPrograms(programsToRun(marking.found.reply?.tables ?? [])));
on("separate", "click", separateJoined);
on("stop-programs", "click", stopPrograms);
on("files-go-to", "change", () => page.update({ filesGoTo: valueIn("files-go-to") }));
on("save-marks", "click", async () => {
  const { tables = [], csv = "" } = (await marking.settled()).reply ?? {};
  const titles = [...new Set(tables.map(({ title }) => title))].filter(Boolean);
  download(`${shorten(titles.join(", "), 100) || "Marks"}.csv`, csv);
});
onFiles(byId("run-files", HTMLInputElement), markFiles, document.body);
onFiles(byId("class-folder", HTMLInputElement), markFiles);
addEventListener("hashchange", markOwnAddress);
onChangeElsewhere((name) => {
  if (name.startsWith("hand-in:") && !page.state.running)
    page.update({ kept: keptIn(store), given: "" });
  if (name.startsWith("assignment:")) page.draw();
});

page.drawWith(draw);
markOwnAddress();
