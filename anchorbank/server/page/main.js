// Shows the view that the address names, at the place where it was left, and hands out drops.

import { about } from "./api.js";
import { addExamples, refreshCategories, showCategories } from "./categories.js";
import { attempt, byId, expectFocus, focusedId } from "./dom.js";
import { droppedFiles } from "./drops.js";
import { showDuplicates } from "./duplicates.js";
import { showLibrary } from "./library.js";
import { recognise, showRecognise } from "./recognise.js";

const VIEWS = {
  recognise: showRecognise,
  library: showLibrary,
  duplicates: showDuplicates,
  categories: showCategories,
};
let view = null;
let arriving = null;
let shown = null;
let noting = null;

async function route() {
  const [asked, ...rest] = location.hash.slice(1).split("?");
  const { scroll = 0, focus = "" } = history.state ?? {};
  const turn = (arriving = {});
  view = Object.hasOwn(VIEWS, asked) ? asked : "recognise";
  for (const name of Object.keys(VIEWS)) {
    byId(`view-${name}`).hidden = name !== view;
    byId(`tab-${name}`).ariaCurrent = name === view ? "page" : null;
  }
  if (!document.activeElement.checkVisibility())
    byId(`view-${view}`).focus({ preventScroll: true });
  if (focus) expectFocus(focus);
  listCategories();
  await VIEWS[view](Object.fromEntries(new URLSearchParams(rest.join("?"))));
  if (arriving !== turn) return;
  scrollTo(0, scroll);
  [arriving, shown] = [null, location.hash];
}

async function listCategories() {
  const { categories = [] } = await about().catch(() => ({})); // The view says what is wrong.
  byId("known-categories").replaceChildren(...categories.map((name) => new Option(name)));
}

function notePlace() {
  // The address changes a moment before its event comes.
  if (!arriving && shown === location.hash)
    history.replaceState({ ...history.state, scroll: scrollY, focus: focusedId() }, "");
}

history.scrollRestoration = "manual";
addEventListener("hashchange", route);
addEventListener("scroll", () => {
  clearTimeout(noting);
  noting = setTimeout(notePlace, 150); // Browsers limit how often history may be written.
});
addEventListener("beforeunload", notePlace);
addEventListener(
  "click",
  (event) => {
    notePlace();
    const link = event.target.closest("a[href^='#']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const [isSame, fromDetail] = [link.hash === location.hash, history.state?.detail];
    if (!isSame && !fromDetail) return;
    // A link to this very view refreshes it, and one in the large view replaces that in history.
    event.preventDefault();
    history.replaceState(null, "", link.hash);
    byId("detail").close();
    route();
  },
  { capture: true },
);

addEventListener("bankchanged", () => {
  listCategories();
  if (view === "categories") refreshCategories();
  if (view === "recognise") showRecognise();
});

document.ondragover = (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dragging");
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = async (event) => {
  document.body.classList.remove("dragging");
  if (!event.dataTransfer.types.includes("Files") || event.target.type === "file") return;
  event.preventDefault();
  if (document.querySelector("dialog[open]")) return;
  const files = await droppedFiles(event.dataTransfer);
  if (view === "categories") return attempt(() => addExamples(files, event.target));
  await recognise(files);
  location.hash = "#recognise";
};

route();
