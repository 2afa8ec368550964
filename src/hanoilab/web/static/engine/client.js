/** The one client. Pages ask the engine through it, and know neither where it runs nor how. */

import { tr } from "../model/language.js";
import { offline } from "../offline/copy.js";
import { site } from "../parts/site.js";
import { Failure } from "./failure.js";
import { MAX_BODY_BYTES } from "./generated/constants.js";
import { isServerBack, overHttp } from "./http.js";
import { LocalEngine } from "./local.js";
import { Refusal } from "./refusal.js";
import { Requests } from "./requests.js";

/** @import { Operations } from "./generated/types.js" */
/** @typedef {{name: string, fields: string, upload: Blob | null}} Sending */

/** How long a server may keep quiet before an engine that is here takes over. */
const PATIENCE_MILLISECONDS = 6000;

/** Fires "change" when `requests` or `local` may have something new to show. */
export const news = new EventTarget();
const tell = () => news.dispatchEvent(new Event("change"));
export const requests = new Requests(isServerBack, tell);
export const local = new LocalEngine(tell);
let isLocal = site.isStatic;

/**
 * @template {keyof Operations} Name
 * @param {Name} name
 * @param {Operations[Name]["request"]} request
 * @param {AbortSignal} [unwanted]
 * @returns {Promise<Operations[Name]["reply"]>} It fails only with a Refusal.
 */
export async function ask(name, request, unwanted) {
  const sending = sendingOf(name, request);
  // A server hangs up on too large a body, which would look as if it were away.
  if ((sending.upload?.size ?? sending.fields.length) > MAX_BODY_BYTES)
    throw new Refusal(
      tr("That is over this site's limit of {megabytes} MB.", { megabytes: MAX_BODY_BYTES / 1e6 }),
    );
  const reply = await requests.add((signal) => send(sending, signal), unwanted);
  return /** @type {Operations[Name]["reply"]} */ (reply);
}

/**
 * The engine in this browser, on a server's pages too. It has no limit on an upload.
 * @type {typeof ask}
 */
export async function askHere(name, request, unwanted) {
  const reply = requests.add((signal) => local.send(sendingOf(name, request), signal), unwanted);
  return /** @type {Promise<any>} */ (reply);
}

/** A way of asking in which each request calls off the one before, so no reply comes late. */
export class Channel {
  #latest = new AbortController();

  /** @type {typeof ask} */
  ask(name, request) {
    this.cancel();
    return ask(name, request, this.#latest.signal);
  }

  cancel() {
    this.#latest.abort();
    this.#latest = new AbortController();
  }
}

/**
 * @param {string} name
 * @param {object} request
 * @returns {Sending}
 */
function sendingOf(name, request) {
  const { upload, ...fields } = /** @type {{upload?: Blob | string}} */ (request);
  return {
    name,
    fields: JSON.stringify(fields),
    upload: upload === undefined ? null : new Blob([upload]),
  };
}

/**
 * Once the site is saved for offline use, a page carries on by itself when its server fails it.
 * @param {Sending} sending
 * @param {AbortSignal} signal
 */
async function send(sending, signal) {
  if (isLocal) return local.send(sending, signal);
  const reply = overHttp(sending, signal);
  const silence = new Promise((_, reject) =>
    setTimeout(reject, PATIENCE_MILLISECONDS, new Failure("slow")),
  );
  try {
    return await Promise.race([reply, silence]);
  } catch (error) {
    if (!(error instanceof Failure) || signal.aborted) throw error;
    const instead = offline.hasAll().then((hasAll) => {
      isLocal ||= hasAll;
      return hasAll ? local.send(sending, signal) : reply;
    });
    return Promise.any([reply, instead]).catch(() => instead);
  }
}
