// Talks to the server, with its token or with the key from the address that it printed.

import { ask, byId } from "./dom.js";
import { plain } from "./wording.js";

const [key] = new URLSearchParams(location.search).get("key")?.match(/\w+/) ?? [];
if (key) {
  localStorage.setItem("key", key); // For other tabs too. It lapses when the server stops.
  history.replaceState(history.state, "", location.pathname + location.hash);
}

/** A failure that trying again would not mend. */
export const refusal = (message) => Object.assign(new Error(message), { isFinal: true });

let unlocking = null;

async function unlock() {
  const dialog = byId("unlock");
  dialog.querySelector(".problem").hidden = !sessionStorage.token;
  if (!(await ask(dialog))) throw new Error("This server needs its token.");
  sessionStorage.token = dialog.querySelector("input").value;
  dialog.querySelector("form").reset();
}

function unreachable(error) {
  if (error.name === "AbortError") throw error;
  throw new Error("The server does not answer. Is it still running?");
}

/** Empty `parameters` are left out, and arrays repeat their name. `more` are fetch's options. */
export async function send(method, path, parameters = {}, more = {}) {
  const given = Object.entries(parameters).flatMap(([name, value]) =>
    [value].flat().map((each) => [name, each]),
  );
  const address = `${path}?${new URLSearchParams(given.filter(([, value]) => value))}`;
  for (;;) {
    const token = sessionStorage.token;
    const headers = { Authorization: `Bearer ${token ?? localStorage.getItem("key") ?? ""}` };
    const reply = await fetch(address, { method, headers, ...more }).catch(unreachable);
    if (reply.ok) return reply;
    if (reply.status !== 401) throw await failure(reply);
    if (token === sessionStorage.token)
      await (unlocking ??= unlock().finally(() => (unlocking = null)));
  }
}

async function failure(reply) {
  const { error } = await reply
    .json()
    .catch(() => ({ error: `the server answered with status ${reply.status}` }));
  if (reply.status === 403 && error.includes("key")) {
    sessionStorage.removeItem("token"); // One of an earlier server would hide the key.
    return refusal(
      "To turn or download files, open the page by the whole address that the server printed.",
    );
  }
  return reply.status >= 500 && reply.status !== 501
    ? new Error(plain(error))
    : refusal(plain(error));
}

export const call = async (...request) => (await send(...request)).json().catch(unreachable);
export const about = () => call("GET", "page/about");
export const categoryPath = (name) => `categories/${encodeURIComponent(name)}`;
export const unpacked = (text) =>
  Uint8Array.fromBase64?.(text) ?? Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
