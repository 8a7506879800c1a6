// Browsing, searching and labelling the library, and its duplicates.

import { call, picture } from "./api.js";
import { action, ask, byId, card, counted, element, empty, fill, grid, percent, row } from "./dom.js";

const PAGE = 60;
const link = (parameters) => `#library?${new URLSearchParams(parameters)}`;

export function fileCard(file) {
  const parts = file.source.split(/\/|\\(?!x[0-9a-f]{2})/);
  const chip = element("button", { title: "Change the label", onclick: action(() => relabel(file, chip)) });
  showLabel(chip, file);
  const folder = element("small", { title: file.source }, parts.slice(-3, -1).join("/"));
  return card(
    picture(() => `files/${file.id}/picture`),
    parts.at(-1),
    row(folder, file.score !== null && element("span", { className: "note" }, percent(file.score))),
    row(chip, element("a", { href: link({ like: file.id }) }, "Similar")),
  );
}

function showLabel(chip, { label, tagged }) {
  chip.textContent = label ?? "no label";
  chip.className = `chip ${tagged ? "tagged" : label === null ? "unknown" : ""}`;
}

async function relabel(file, chip) {
  const dialog = byId("relabel");
  const field = dialog.querySelector("input");
  dialog.querySelector("p").textContent = file.source;
  dialog.querySelector("[value=clear]").hidden = !file.tagged;
  field.value = file.label ?? "";
  const choice = ask(dialog);
  field.select();
  if (!(await choice)) return;
  const path = `files/${file.id}/tag`;
  const now = await ((await choice) === "save" ? call("PUT", path, { label: field.value }) : call("DELETE", path));
  showLabel(chip, Object.assign(file, now));
  await listLabels();
}

async function listLabels(chosen = byId("search").elements.label.value) {
  const labels = await call("GET", "labels");
  const menu = byId("search").elements.label;
  menu.replaceChildren(
    new Option("Any label", ""),
    ...labels.map(({ label, files }) => new Option(`${label} (${files})`, label, false, label === chosen)),
  );
  byId("known-labels").replaceChildren(...labels.map(({ label }) => new Option(label)));
}

/** The first page of a listing in `holder`, and a button for the next; or nothing if it is empty. */
async function paged(holder, path, parameters, draw) {
  const more = element("button", { className: "more", onclick: action(next) }, "Show more");
  async function next() {
    const page = await call("GET", path, { ...parameters, top: PAGE, skip: holder.childElementCount });
    holder.append(...page.map(draw));
    more.hidden = page.length < PAGE;
  }
  await next();
  return holder.childElementCount ? [holder, more] : null;
}

export function showLibrary({ text = "", label = "", like = "" }) {
  byId("search").elements.text.value = text;
  listLabels(label).catch(() => {}); // The search below reports what is wrong.
  fill(byId("files"), "Searching…", async () => {
    const draw = (file) => {
      const made = fileCard(file);
      made.classList.toggle("chosen", String(file.id) === like);
      return made;
    };
    const found = await paged(grid([]), "find", { text, label, like }, draw);
    if (found) return like ? [element("h2", {}, "Files of a similar shape"), ...found] : found;
    if (text || label) return [empty("No file was found.")];
    return [empty("No files yet. Catalogue some with ", element("code", {}, "anchorbank index FOLDER"), ".")];
  });
}

export function showDuplicates() {
  const draw = ({ files, colours_differ }) => {
    const title = `${counted(files.length, "file")} of one shape${colours_differ ? ", in different colours" : ""}`;
    return element("section", {}, element("h2", {}, title), grid(files.map(fileCard)));
  };
  fill(byId("groups"), "Comparing shapes…", async () => {
    const groups = await paged(element("div"), "duplicates", {}, draw);
    return groups ?? [empty("No two files have the same shape.")];
  });
}

const search = byId("search");
search.elements.label.onchange = () => search.requestSubmit();
search.onsubmit = (event) => {
  event.preventDefault();
  location.hash = link({ text: search.elements.text.value.trim(), label: search.elements.label.value });
};
