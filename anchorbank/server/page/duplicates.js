// Groups of files with the same shape: what differs within each, and why its first is first.

import { call } from "./api.js";
import { button, byId, element, empty, fill, note, shortened } from "./dom.js";
import { copy, fileFacts, showFile } from "./files.js";
import { filePicture } from "./pictures.js";
import { bytes, counted, pathParts } from "./wording.js";

const GROUPS_AT_ONCE = 1000;

function reasonForFirst([first, ...others]) {
  if (others.some((file) => file.faces > first.faces))
    return "The more detailed copies lie in a recycle bin.";
  const rivals = others.filter((file) => Boolean(file.faces) === Boolean(first.faces));
  if (!rivals.length) return "The first is the only mesh; the others are point clouds.";
  const detail = first.faces ? "faces" : "points";
  if (rivals.every((file) => file[detail] < first[detail]))
    return `The first has the most ${detail}.`;
  return `None has more ${detail} than the first. Among equals, the order means nothing.`;
}

/** The folders of a path, with those that not all of its group share marked. */
function folderOf(file, group) {
  const every = group.map((each) => pathParts(each.source).slice(0, -1));
  const own = pathParts(file.source).slice(0, -1);
  let shared = 0;
  while (shared < own.length && every.every((parts) => parts[shared] === own[shared])) shared += 1;
  const common = shared > 3 ? ["…", ...own.slice(shared - 2, shared)] : own.slice(0, shared);
  const rest = own.slice(shared).join("/");
  return element(
    "small.folder",
    { title: file.source },
    `${common.join("/")}/`,
    rest && element("mark", {}, rest),
  );
}

function fileRow(file, group) {
  const name = pathParts(file.source).at(-1);
  const every = group.map(fileFacts);
  const values = Object.entries(fileFacts(file)).map(([term, value]) => {
    const differs = every.some((each) => each[term] !== value);
    return element(
      "span",
      { title: term },
      value && (differs ? element("mark", {}, value) : value),
    );
  });
  const path = element("span.unseen", { ariaHidden: true }, file.source);
  const open = {
    id: `copy-${file.id}`,
    type: "button",
    ariaLabel: `Look at ${file.source}`,
    onclick: () => showFile(file),
  };
  return element(
    "li",
    {},
    element("button.open", open, filePicture(file)),
    element(
      "div.where",
      {},
      shortened("b", name),
      folderOf(file, group),
      button(".plain", "Copy path", () => copy(path)),
      path,
    ),
    element("div.values", {}, values),
  );
}

function groupOf({ files, colours_differ }) {
  const reason = note(
    reasonForFirst(files),
    colours_differ && [" ", element("mark", {}, "Their colours differ.")],
  );
  const heading = element("h3", {}, `${counted(files.length, "file")} of one shape`);
  return element(
    "section.group",
    {},
    heading,
    reason,
    element(
      "ol",
      {},
      files.map((file) => fileRow(file, files)),
    ),
  );
}

export function showDuplicates() {
  return fill(byId("groups"), "Comparing shapes…", async () => {
    const groups = [];
    for (let skip = 0; groups.length === skip; skip += GROUPS_AT_ONCE) {
      groups.push(...(await call("GET", "duplicates", { top: GROUPS_AT_ONCE, skip })));
    }
    if (!groups.length) return empty("No two files have the same shape.");
    const spare = groups.flatMap(({ files }) => files.slice(1));
    const size = bytes(
      spare.reduce((sum, file) => sum + (file.source.includes("#") ? 0 : file.bytes), 0),
    );
    return [
      element(
        "h2",
        {},
        `${counted(groups.length, "group")}, with ${counted(spare.length, "further copy", "further copies")} in ${size}`,
      ),
      note(
        "What differs is ",
        element("mark", {}, "marked"),
        ". Mirrored and scaled copies count too, so look before you delete one. The page deletes no file.",
      ),
      groups.map(groupOf),
    ];
  });
}
