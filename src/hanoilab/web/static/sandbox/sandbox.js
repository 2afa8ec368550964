/**
 * A Python of its own for one program, in a frame that belongs to no site.
 *
 * It has no network, and none of this site's storage or caches. Nothing that it says is trusted, its
 * time is kept from out here, and it is thrown away after that one program.
 */

import { MAX_PROGRAM_SECONDS } from "../engine/generated/lab.js";
import { isOutdated } from "../engine/http.js";
import { Refusal } from "../engine/refusal.js";
import { snapshotAt } from "../engine/worker/snapshot.js";
import { sentences, tr } from "../model/language.js";
import { blankRecording, recordingIn } from "../model/recordings.js";
import { el } from "../parts/dom.js";
import { root, site } from "../parts/site.js";
import { dropKit, kit } from "./kit.js";

/** @import { Recording } from "../engine/generated/types.js" */
/** @import { Kit } from "./worker.js" */

const START_MILLISECONDS = 90_000;
/** Each way of calling that is tried reports when its steps are full: for the file, and for the call. */
const MOST_REPORTS = 60;

/** @type {Uint8Array | null} Python's memory before any program, which starts the next one sooner. */
let snapshot = null;
let takesSnapshots = true;
const stored = snapshotAt(`${root.pathname}#sandbox`, site.version);

export class Sandbox {
  /** A frame with no address takes on its parent's policy, so it gets a parent that is not the page. */
  #host = el("iframe", { hidden: true, src: new URL("host.html", import.meta.url).href });
  #channel = new MessageChannel();

  /** @returns {Promise<Sandbox>} It fails only with a Refusal. */
  static async open() {
    if (!site.runtime)
      throw new Refusal(
        tr("To run programs here, run “hanoi runtime” and start the server again."),
      );
    if (typeof WebAssembly !== "object")
      throw new Refusal(tr("Python needs WebAssembly, which is switched off in this browser."));
    const files = await kit().catch(async () => {
      throw new Refusal(
        (await isOutdated())
          ? tr("This site has been updated. Reload the page to carry on: your work is kept.")
          : tr("Python could not be downloaded. Check the connection, and press Run again."),
      );
    });
    if (takesSnapshots) snapshot ??= await stored.read();
    const [sandbox, saved] = [new Sandbox(), snapshot];
    const said = await sandbox.#start({ ...files, snapshot: saved });
    const made = takesSnapshots && said.snapshot;
    if (made) {
      snapshot = made;
      stored.write(() => made);
    }
    if (!said.error) return sandbox;
    sandbox.close();
    if (!saved) {
      dropKit();
      throw new Refusal(sentences(tr("Python could not start in this browser."), said.error));
    }
    [snapshot, takesSnapshots] = [null, false];
    return Sandbox.open();
  }

  /**
   * @param {object} job What `recorder.py` takes.
   * @returns {Promise<Recording>}
   */
  record(job) {
    const port = this.#channel.port1;
    return new Promise((resolve) => {
      let [latest, reports] = [blankRecording("timeout"), 0];
      /** @param {Recording} recording */
      const end = (recording) => {
        clearTimeout(timer);
        // Between cases, it has nothing to say.
        port.onmessage = () => this.close();
        resolve(recording);
      };
      const timer = setTimeout(
        () => end({ ...latest, ending: "timeout" }),
        MAX_PROGRAM_SECONDS * 1000,
      );
      port.onmessage = ({ data }) => {
        latest = ++reports > MOST_REPORTS ? blankRecording("broken") : recordingIn(data?.recording);
        if (data?.isFull) latest = { ...latest, ending: "flood", error: "MemoryError" };
        if (data?.isLast || data?.isFull || latest.ending === "broken") end(latest);
      };
      port.postMessage(JSON.stringify(job));
    });
  }

  close() {
    this.#channel.port1.close();
    this.#host.remove();
  }

  /**
   * @param {Kit} files
   * @returns {Promise<{snapshot?: Uint8Array | null, error?: string}>}
   */
  #start(files) {
    return new Promise((resolve) => {
      setTimeout(resolve, START_MILLISECONDS, { error: tr("It stopped answering.") });
      this.#channel.port1.onmessage = ({ data }) => resolve(data);
      const frame = el("iframe", { sandbox: "allow-scripts", srcdoc: site.sandbox });
      frame.onload = () => frame.contentWindow?.postMessage(files, "*", [this.#channel.port2]);
      this.#host.onload = () => {
        const body = this.#host.contentDocument?.body;
        if (body) body.append(frame);
        else resolve({ error: tr("Its frame could not be fetched.") });
      };
      document.body.append(this.#host);
    });
  }
}
