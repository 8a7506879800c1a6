// Thumbnails, those in view first. They are fetched, since an image tag could not send the token.

import { send } from "./api.js";
import { element } from "./dom.js";

const AT_ONCE = 3; // Which leaves some of the browser's connections for searches.
const MOST_KEPT = 1500;

const locators = new WeakMap();
const near = new Set();
const kept = new Map();
let loading = 0;

const watcher = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes)
      near[isIntersecting ? "add" : "delete"](target);
    while (loading < AT_ONCE && near.size) loadNext();
  },
  { rootMargin: "500px" },
);

/** How far a frame is out of view, in pixels. Those of an open dialog come before all others. */
function distance(frame) {
  const { top, bottom } = frame.getBoundingClientRect();
  return frame.closest("dialog") ? -1 : Math.max(0, top - innerHeight, -bottom);
}

async function loadNext() {
  const frame = [...near].reduce((best, each) => (distance(each) < distance(best) ? each : best));
  near.delete(frame);
  watcher.unobserve(frame);
  loading += 1;
  await load(frame).catch(() => frame.append("no picture"));
  loading -= 1;
  if (near.size) loadNext();
}

async function load(frame) {
  const { path, version } = await locators.get(frame)();
  const key = `${path} ${version}`;
  const blob = kept.get(key) ?? (await (await send("GET", path)).blob());
  kept.set(key, blob);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value);
  const src = URL.createObjectURL(blob);
  frame.append(
    element("img", { src, alt: "", draggable: false, onload: () => URL.revokeObjectURL(src) }),
  );
}

export const frame = (...content) => element("span.picture", {}, content);

/** A frame that loads once it is nearly in view. `locate` gives its path, and any version. */
export function picture(locate) {
  const made = frame();
  locators.set(made, locate);
  watcher.observe(made);
  return made;
}

export const anchorPicture = (id) => picture(() => ({ path: `anchors/${id}/picture` }));
export const filePicture = (file) =>
  picture(() => ({ path: `files/${file.id}/picture`, version: `${file.modified} ${file.bytes}` }));
