// Talks to the server. Pictures come the same way, since an image tag could not send the token.

import { ask, byId, element } from "./dom.js";

const PICTURES_AT_ONCE = 3; // Which leaves some of the browser's connections for searches.
let unlocking = null;

async function unlock() {
  const dialog = byId("unlock");
  if (!(await ask(dialog))) throw new Error("This server needs its token.");
  sessionStorage.token = dialog.querySelector("input").value;
  dialog.querySelector("form").reset();
}

async function send(method, path, parameters = {}, body = undefined) {
  const given = Object.entries(parameters).filter(([, value]) => value);
  for (;;) {
    const token = sessionStorage.token;
    const headers = token ? { Authorization: `Bearer ${token}` } : {};
    const reply = await fetch(`${path}?${new URLSearchParams(given)}`, { method, headers, body });
    if (reply.ok) return reply;
    if (reply.status !== 401) throw new Error((await reply.json()).error);
    if (token === sessionStorage.token) await (unlocking ??= unlock().finally(() => (unlocking = null)));
  }
}

export async function call(...request) {
  return (await send(...request)).json();
}

export const categoryPath = (name) => `categories/${encodeURIComponent(name)}`;

const locators = new WeakMap();
const queue = [];
let loading = 0;

const watcher = new IntersectionObserver(
  (changes) => {
    for (const { target } of changes.filter((change) => change.isIntersecting)) {
      watcher.unobserve(target);
      queue.push(target);
      drain();
    }
  },
  { rootMargin: "300px" },
);

async function drain() {
  if (loading === PICTURES_AT_ONCE) return;
  loading += 1;
  for (let frame; (frame = queue.shift()); ) {
    if (frame.isConnected) await load(frame).catch(() => frame.append("no picture"));
  }
  loading -= 1;
}

async function load(frame) {
  const reply = await send("GET", await locators.get(frame)());
  const src = URL.createObjectURL(await reply.blob());
  frame.append(element("img", { src, alt: "", onload: () => URL.revokeObjectURL(src) }));
}

export const frame = (...content) => element("div", { className: "picture" }, content);

/** A frame that loads its picture once it is nearly in view. `locate` gives the path. */
export function picture(locate) {
  const made = frame();
  locators.set(made, locate);
  watcher.observe(made);
  return made;
}
