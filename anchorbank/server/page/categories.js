// Listing, adding and removing categories, and one category's anchors.

import { about, call, categoryPath } from "./api.js";
import { card, showAnchor } from "./detail.js";
import {
  action,
  ask,
  attempt,
  button,
  byId,
  element,
  empty,
  fill,
  grid,
  note,
  replace,
  row,
} from "./dom.js";
import { judged, MOST_FILES } from "./drops.js";
import { anchorPicture, frame, picture } from "./pictures.js";
import { add, isBeingRemoved, removeSoon } from "./teaching.js";
import { counted, pathParts, plain } from "./wording.js";

const MOST_SHOWN = 240;
const field = byId("add").elements.category;
const link = (name) => `#categories?${new URLSearchParams({ name })}`;
const anchorsOf = async (category) =>
  (await call("GET", "page/anchors", { category })).filter(
    ({ id }) => !isBeingRemoved(`anchors/${id}`),
  );
let opened = "";

function described(anchors) {
  const own = anchors.filter((anchor) => anchor.own).length;
  const yours =
    own === anchors.length
      ? own > 1
        ? "all your own examples"
        : "your own example"
      : `${own} of them your own`;
  return anchors.length
    ? counted(anchors.length, "anchor") + (own ? `, ${yours}` : "")
    : "no anchors";
}

async function remove(category) {
  const anchors = await anchorsOf(category);
  const own = anchors.filter((anchor) => anchor.own);
  const names = own.slice(0, 5).map(({ origin }) => pathParts(origin ?? "unnamed").at(-1));
  const dialog = byId("confirm");
  dialog.querySelector("h2").textContent = `Remove “${category}”?`;
  replace(
    dialog.querySelector("div"),
    element("p", {}, `It has ${described(anchors)}.`),
    own.length &&
      element(
        "p.problem",
        {},
        `Your examples cannot be generated again: ${names.join(", ")}${own.length > 5 ? " and others" : ""}.`,
      ),
  );
  if (!(await ask(dialog))) return;
  if (opened) location.hash = "#categories";
  removeSoon(categoryPath(category), `“${category}” is being removed.`);
}

function categoryCard({ category, anchors }) {
  const count = element("small", {}, counted(anchors, "anchor"));
  const locate = async () => {
    const held = await anchorsOf(category);
    const own = held.filter((anchor) => anchor.own);
    if (own.length)
      count.textContent =
        own.length < held.length ? `${held.length} · ${own.length} yours` : `${own.length} yours`;
    return { path: `anchors/${held[0].id}/picture` };
  };
  const made = card(
    {
      id: `open-${category}`,
      picture: anchors ? picture(locate) : frame("known by name"),
      title: category,
      open: () => (location.hash = link(category)),
    },
    row(
      count,
      button(".plain", "Remove", () => remove(category), {
        id: `remove-${category}`,
        ariaLabel: `Remove ${category}`,
      }),
    ),
  );
  made.dataset.category = category;
  return made;
}

function anchorCard({ id, own, generator, origin }, category) {
  const title = own ? pathParts(origin ?? "example").at(-1) : (origin ?? category);
  const kind = own ? "Your example" : generator === "recipe" ? "From a recipe" : `By ${generator}`;
  const drop = () => removeSoon(`anchors/${id}`, `The example ${title} is being removed.`);
  const made = card(
    {
      id: `anchor-${id}`,
      picture: anchorPicture(id),
      title,
      open: () => showAnchor(id, category, { [kind]: origin }),
    },
    row(
      element(own ? "span.chip.tagged" : "small", {}, own ? "Yours" : kind),
      own && button(".plain", "Remove", drop, { ariaLabel: `Remove ${title}` }),
    ),
  );
  made.classList.toggle("chosen", own);
  return made;
}

async function oneCategory(name) {
  const anchors = (await anchorsOf(name)).sort((a, b) => b.own - a.own);
  const choose = () => byId("examples").click();
  return [
    element(
      "div.heading",
      {},
      element("h2", {}, name),
      button(".main", "Add example files", choose, { id: "add-here" }),
      button("", "Remove", () => remove(name)),
    ),
    note(
      `It has ${described(anchors)}${anchors.length ? "" : ", and is known by its name alone"}.`,
      anchors.length > MOST_SHOWN && ` These are the first ${MOST_SHOWN}.`,
    ),
    grid(anchors.slice(0, MOST_SHOWN).map((anchor) => anchorCard(anchor, name))),
  ];
}

async function everyCategory() {
  const held = (await call("GET", "categories")).filter(
    ({ category }) => !isBeingRemoved(categoryPath(category)),
  );
  if (!held.length)
    return empty("No categories yet. Name one above, or drop some example files here.");
  return [
    element("h2", {}, counted(held.length, "category", "categories")),
    grid(held.map(categoryCard)),
  ];
}

export const refreshCategories = (waiting = null) =>
  fill(byId("held"), waiting, () => (opened ? oneCategory(opened) : everyCategory()));

export function showCategories({ name = "" }) {
  opened = name;
  byId("adding").hidden = Boolean(name);
  byId("all-categories").hidden = !name;
  return refreshCategories("Loading…");
}

/** Shows a line of the log, which says that it is `waiting` until `work` gives its outcome. */
async function report(waiting, work) {
  const line = element("li");
  byId("notices").prepend(line);
  await fill(line, waiting, async () => {
    const outcome = await work();
    dispatchEvent(new Event("bankchanged"));
    return element("p", {}, outcome);
  });
}

/** The server's notices start with the name that they are about, and a colon. */
function asSentence(notice, name) {
  if (!notice.startsWith(`${name}: `)) return plain(notice);
  const rest = notice.slice(name.length + 2);
  return plain(rest.startsWith("another") ? `“${name}” is ${rest}` : `it ${rest}`);
}

function addByName(name) {
  field.value = ""; // At once, so that the next name can be typed meanwhile.
  suggest();
  field.focus();
  report(`Adding “${name}”…`, async () => {
    const { category, added, notices } = await add(name);
    const recipes = new Set(
      (await anchorsOf(category))
        .filter(({ generator }) => generator === "recipe")
        .map(({ origin }) => `“${origin}”`),
    );
    const made = `added ${counted(added, "anchor")}${recipes.size ? `, drawn from the recipe ${[...recipes].join(" and ")}` : ""}`;
    const others = notices.map((notice) => ` ${asSentence(notice, name)}`);
    return [
      element("a", { href: link(category) }, category),
      `: ${added ? made : "is in the bank"}.`,
      others,
    ];
  });
}

function suggest() {
  const text = field.value.trim();
  fill(byId("suggestions"), null, async () => {
    const found = text ? await call("GET", "page/recipes", { text }).catch(() => null) : null;
    if (found?.length === 0)
      return note("No built-in recipe is like that. Example files can teach it.");
    return found?.map(({ name, description }) =>
      button(
        "",
        [element("b", {}, name), element("small", {}, description)],
        () => addByName(name),
        { id: `recipe-${name}` },
      ),
    );
  });
}

/** Asks for the files' category, and adds them to it. `target` is where they were dropped. */
export async function addExamples(files, target) {
  const dialog = byId("examples-dialog");
  const form = dialog.querySelector("form");
  const every = await judged(files, await about());
  for (const each of every.filter(({ kind }) => kind === "depth"))
    each.problem = "Drop a depth image on Recognise, and add its answer as an example.";
  const usable = every.filter(({ problem }) => !problem);
  for (const { name, problem } of every.filter((each) => each.problem))
    byId("notices").prepend(element("li", {}, element("p.problem", {}, `${name}: ${problem}`)));
  if (!usable.length) return;
  const beyond = files.length > MOST_FILES ? "the first " : "";
  dialog.querySelector("h2").textContent =
    usable.length > 1
      ? `Add ${beyond}${usable.length} files as examples`
      : `Add ${usable[0].file.name} as an example`;
  form.category.value =
    target?.closest("[data-category]")?.dataset.category ||
    opened ||
    field.value.trim() ||
    (files[0].folder ?? "");
  if (!(await ask(dialog))) return;
  const { category, ...cues } = Object.fromEntries(new FormData(form));
  for (const { file } of usable) {
    await report(`Adding ${file.name}…`, async () => {
      const now = await add(category, { name: file.name, ...cues }, file);
      return [
        element("a", { href: link(now.category) }, now.category),
        now.added
          ? `: added the example ${file.name}.`
          : `: already has the shape of ${file.name}.`,
      ];
    });
  }
}

field.oninput = suggest;
byId("add").onsubmit = action(async () => field.value.trim() && addByName(field.value.trim()));
byId("choose-examples").onclick = () => byId("examples").click();
byId("examples").onchange = ({ target }) => {
  const files = [...target.files];
  target.value = "";
  attempt(() => addExamples(files));
};
