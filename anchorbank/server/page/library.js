// Browsing and searching the library, and choosing files to label together.
//
// A search is fetched once, as ids. They are laid out in blocks of a known height, of which only
// those near the window hold cards.

import { about, call } from "./api.js";
import { action, byId, element, empty, fill, replace } from "./dom.js";
import { fileCard } from "./files.js";
import { NO_LABEL, readFiles, tagMany } from "./labels.js";
import { counted, pathParts } from "./wording.js";

const BLOCK = 60; // Whole rows, for any number of columns up to six.
const PAUSE = 40; // In milliseconds. A block that is only scrolled past asks for nothing.
const search = byId("search").elements;
const selection = byId("selection");
const selected = new Set();
let listed = { ids: [], near: [] };
let lastTicked = null;
let example = null;

const watcher = new IntersectionObserver(
  (changes) => {
    for (const { target, isIntersecting } of changes) {
      if (isIntersecting) fill(target, null, (isCurrent) => cardsOf(target, isCurrent));
      else if (!target.contains(document.activeElement)) fill(target, null, async () => []);
    }
  },
  { rootMargin: "1200px" },
);

function blocks(ids) {
  return Array.from({ length: Math.ceil(ids.length / BLOCK) }, (_, number) => {
    const block = element("div.grid.block", {
      ids: ids.slice(number * BLOCK, (number + 1) * BLOCK),
    });
    block.style.setProperty("--count", block.ids.length);
    watcher.observe(block);
    return block;
  });
}

async function cardsOf({ ids }, isCurrent) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE));
  if (!isCurrent()) return [];
  const files = await readFiles(ids);
  return ids.map((id) => {
    if (!files.has(id)) return element("div.card.gone", {}, "No longer on disk");
    const made = fileCard(files.get(id), "library");
    made.classList.toggle("chosen", id === example);
    made.prepend(tickBox(files.get(id)));
    return made;
  });
}

function tickBox({ id, source }) {
  return element("input.tick", {
    id: `tick-${id}`,
    type: "checkbox",
    value: id,
    checked: selected.has(id),
    ariaLabel: `Select ${pathParts(source).at(-1)}`,
    title: "Shift selects a range. Enter goes to the label for those selected.",
    onclick: tick,
    onkeydown(event) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      selection.elements.label.focus();
    },
  });
}

/** With Shift, everything since the last tick follows this one. */
function tick({ target, shiftKey }) {
  const every = [...listed.ids, ...listed.near];
  const here = every.indexOf(Number(target.value));
  const from = shiftKey ? every.indexOf(lastTicked ?? every[here]) : here;
  select(every.slice(Math.min(from, here), Math.max(from, here) + 1), target.checked);
  lastTicked = every[here];
}

function select(ids, wanted) {
  for (const id of ids) selected[wanted ? "add" : "delete"](id);
  for (const box of document.querySelectorAll(".tick"))
    box.checked = selected.has(Number(box.value));
  byId("selected").textContent = `${counted(selected.size, "file")} selected`;
  if (!selected.size && selection.contains(document.activeElement)) {
    (byId(`tick-${lastTicked}`) ?? byId("select-all")).focus({ preventScroll: true });
  }
  selection.hidden = !selected.size;
}

/** The menu always has the `chosen` label, even while it loads, or if no file has that any more. */
function showMenu(counts, chosen) {
  const every =
    counts.some(({ label }) => label === chosen) || !chosen
      ? counts
      : [{ label: chosen }, ...counts];
  const options = every.map(
    ({ label, files }) => new Option(files ? `${label} (${files})` : label, label),
  );
  search.label.replaceChildren(new Option("Any label", ""), ...options);
  search.label.value = chosen;
}

async function listLabels() {
  const [counts, { categories }] = await Promise.all([call("GET", "labels"), about()]);
  showMenu(counts, search.label.value);
  const names = new Set([...counts.map(({ label }) => label), ...categories]);
  byId("known-labels").replaceChildren(...[...names].map((name) => new Option(name)));
}

function summary(count, { text, label }, exampleName) {
  const labelled = label && `labelled “${label}”`;
  if (exampleName)
    return [`The ${counted(count, "file")}`, labelled, `closest in shape to ${exampleName}`];
  return [
    count ? counted(count, "file") : "No file",
    labelled,
    text && `${count > 1 ? "match" : "matches"} “${text}”`,
  ];
}

export function showLibrary({ text = "", label = "", like = "" }) {
  search.text.value = text;
  showMenu([], label);
  select([...selected], false);
  watcher.disconnect();
  byId("found").textContent = "";
  byId("select-all").hidden = true;
  return fill(byId("files"), "Searching…", async (isCurrent) => {
    const [found, examples] = await Promise.all([
      call("GET", "page/matches", { text, label, like }),
      readFiles(like ? [like] : []),
    ]);
    if (!isCurrent()) return [];
    listLabels().catch(() => {}); // The next search says what is wrong.
    [listed, lastTicked, example] = [found, null, Number(like)];
    if (!(found.ids.length || text || label || like)) return noFiles();
    const name = like && pathParts(examples.get(example)?.source ?? "a file that is gone").at(-1);
    replace(
      byId("found"),
      summary(found.ids.length, { text, label }, name).filter(Boolean).join(" "),
    );
    byId("select-all").hidden = !found.ids.length;
    const near = found.near.length && [
      element("summary", {}, "Other files that come closest"),
      blocks(found.near),
    ];
    const open = !found.ids.length || history.state?.near;
    const ontoggle = ({ target }) =>
      history.replaceState({ ...history.state, near: target.open }, "");
    return [blocks(found.ids), near && element("details.more", { open, ontoggle }, near)];
  });
}

async function noFiles() {
  if ((await about()).files)
    return empty("None of the library's files can be reached. Is their drive plugged in?");
  const command = element("code", {}, "anchorbank index FOLDER");
  return empty(
    "The library is empty. A browser may not name folders, so add yours in a terminal: ",
    command,
  );
}

search.label.onchange = () => search.text.form.requestSubmit();
search.text.form.onsubmit = (event) => {
  event.preventDefault();
  const given = Object.entries({
    text: search.text.value.trim(),
    label: search.label.value,
  }).filter(([, value]) => value);
  const hash = `#library${given.length ? "?" : ""}${new URLSearchParams(given)}`;
  if (location.hash === hash) showLibrary(Object.fromEntries(given));
  else location.hash = hash;
};

byId("select-all").onclick = () => select(listed.ids, true);
byId("select-none").onclick = () => select([...selected], false);
selection.onsubmit = action(async ({ submitter }) => {
  const [ids, field] = [[...selected], selection.elements.label];
  await tagMany(ids, { set: field.value.trim(), none: NO_LABEL, bank: null }[submitter.value]);
  select(ids, false);
});
addEventListener("labelled", () => listLabels().catch(() => {}));
