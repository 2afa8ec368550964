/** Taking in a class's work, from any page. Nothing in it is run until the teacher says so. */

import { ask, askHere } from "../engine/client.js";
import { MAX_BODY_BYTES, MAX_NAME } from "../engine/generated/constants.js";
import { MAX_CLASS_FILES, MAX_UNPACKED_BYTES } from "../engine/generated/lab.js";
import { Refusal } from "../engine/refusal.js";
import { shorten, today } from "../model/format.js";
import { keepTables, OF_FILES } from "../model/hand-ins.js";
import { tr } from "../model/language.js";
import { newId } from "../model/store.js";
import { bytesOf, pathOf } from "./files.js";
import { store } from "./saved.js";
import { site } from "./site.js";

/** @typedef {{id: string, title: string, exercise: string}} FileTable */

/** Reports, pictures and videos are only listed, so they need not be sent. */
const ONLY_LISTED = /\.(pdf|docx?|pptx?|odt|png|jpe?g|gif|heic|mp4|mov|exe|class|jar)$/i;

/**
 * Keep each link that can be marked.
 * @param {string} text
 */
export async function takeLinks(text) {
  const { tables, problems } = await ask("marking/tables", { upload: text, programs: [] });
  if (!tables.length && !problems.length)
    throw new Refusal(tr("No result or challenge link was found in that text."));
  keepTables(store, tables);
  return { title: tables.at(0)?.title ?? null, hasProblems: problems.length > 0 };
}

/**
 * The links that some files hold, with one for each pupil's program.
 * @param {File[]} given
 * @param {FileTable} table The one that the programs are for.
 */
export async function linksInFiles(given, table) {
  const files = given.filter((file) => !/(^|\/)(\.|node_modules\/|venv\/)/.test(pathOf(file)));
  if (files.length > MAX_CLASS_FILES)
    throw new Refusal(
      tr("At most {most} files can be marked at a time.", { most: MAX_CLASS_FILES }),
    );
  const sent = files.map((file) => (ONLY_LISTED.test(file.name) ? new Blob() : file));
  const size = sent.reduce((sum, { size }) => sum + size, 0);
  const most = site.runtime ? MAX_UNPACKED_BYTES : MAX_BODY_BYTES;
  if (size > most)
    throw new Refusal(
      tr(
        "That is over this page's limit of {megabytes} MB. Unpack the zip and add its folder, so that reports and pictures are left out.",
        { megabytes: most / 1e6 },
      ),
    );
  // What may be too much for a server stays on this device, where its programs will run anyway.
  const staysHere = site.runtime && (size > MAX_BODY_BYTES || files.some(isZip));
  const parts = staysHere
    ? sent
    : (await Promise.all(sent.map(bytesOf))).map((part) => part ?? new Blob());
  const { links, others } = await (staysHere ? askHere : ask)("marking/files", {
    ...table,
    files: files.map((file, index) => ({ path: pathOf(file), size: parts[index].size })),
    upload: new Blob(parts),
  });
  if (!links)
    throw new Refusal(
      others.length
        ? tr("There is no program or result link in {files}.", {
            files: shorten(others.join(", "), 120),
          })
        : tr("There is no program or result link in that."),
    );
  return { links, others };
}

/**
 * It is named for the zip or the folder, if there is one.
 * @param {File[]} files
 * @param {string} exercise
 * @returns {FileTable}
 */
export function newFileTable(files, exercise) {
  const [top, ...others] = new Set(files.map((file) => pathOf(file).split("/")[0]));
  const isNamed = !others.length && (isZip(files[0]) || top !== files[0].name);
  const title = isNamed ? top.replace(/\.zip$/i, "") : `Programs ${today()}`;
  return { id: OF_FILES + newId(), title: title.slice(0, MAX_NAME), exercise };
}

/** @param {File} file */
function isZip(file) {
  return /\.zip$/i.test(file.name);
}
