// Files' labels: shown, corrected in place, taken away, and set for many at once.

import { call } from "./api.js";
import { action, button, element, replace, toast } from "./dom.js";
import { counted, pathParts } from "./wording.js";

export const NO_LABEL = "-";
const IDS_AT_ONCE = 1000;
const OUTCOMES = new Map([
  [null, "left to the bank"],
  [NO_LABEL, "left without a label"],
]);

async function inBatches(ids, work) {
  const results = [];
  for (let start = 0; start < ids.length; start += IDS_AT_ONCE)
    results.push(await work(ids.slice(start, start + IDS_AT_ONCE)));
  return results.flat();
}

/** Those of the files that are still on disk, by id. */
export async function readFiles(ids) {
  const files = await inBatches(ids, (id) => call("GET", "page/files", { id }));
  return new Map(files.map((file) => [file.id, file]));
}

/** A `label` of null leaves the files to the bank. */
async function tag(ids, label) {
  await inBatches(ids, (id) => call("PUT", "page/tags", { id, label }));
  const asked = new Set(ids);
  const editors = [...document.querySelectorAll(".label")].filter((editor) =>
    asked.has(editor.file.id),
  );
  const files = await readFiles(editors.map((editor) => editor.file.id));
  for (const editor of editors)
    showLabel(editor, Object.assign(editor.file, files.get(editor.file.id)));
  dispatchEvent(new Event("labelled"));
}

/** The same, with an offer to put back what each file had. */
export async function tagMany(ids, label) {
  const files = [...(await readFiles(ids)).values()];
  await tag(
    files.map(({ id }) => id),
    label,
  );
  const before = Map.groupBy(files, (file) => (file.tagged ? (file.label ?? NO_LABEL) : null));
  const outcome = OUTCOMES.get(label) ?? `labelled “${label}”`;
  toast(`${counted(files.length, "file")} ${outcome}.`, {
    async Undo() {
      for (const [earlier, some] of before)
        await tag(
          some.map(({ id }) => id),
          earlier,
        );
    },
  });
}

/** `place` tells apart the editors of one file, so that each can keep the focus. */
export function labelEditor(file, place) {
  const editor = element("div.label", { file, chipId: `${place}-label-${file.id}` });
  showLabel(editor, file);
  return editor;
}

function showLabel(editor, { id, label, tagged, source }) {
  const kind = `.chip${tagged ? ".tagged" : ""}${label === null ? ".unknown" : ""}`;
  const title = `${tagged ? "Set by you" : "The bank's answer"}. Click to change it.`;
  const small = (sign, text, name) => {
    const retag = () => {
      editor.firstChild.focus(); // This button is about to go.
      return tag([id], name);
    };
    return button(".small", sign, retag, {
      title: text,
      ariaLabel: `${text}: ${pathParts(source).at(-1)}`,
    });
  };
  replace(
    editor,
    button(kind, label ?? "no label", () => edit(editor), { id: editor.chipId, title }),
    label !== null && small("×", "Take the label away", NO_LABEL),
    tagged && small("↺", "Let the bank decide", null),
  );
}

function edit(editor) {
  const { file } = editor;
  const field = element("input", {
    id: editor.chipId,
    value: file.label ?? "",
    maxLength: 200,
    ariaLabel: "Label",
  });
  field.setAttribute("list", "known-labels");
  const save = async () => {
    const label = field.value.trim();
    if (label === (file.label ?? "")) showLabel(editor, file);
    else await tag([file.id], label || NO_LABEL);
  };
  field.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault(); // Or it would close the large view too.
    showLabel(editor, file);
  };
  replace(
    editor,
    element(
      "form",
      { onsubmit: action(save) },
      field,
      element("button.small", { ariaLabel: "Save the label" }, "✓"),
    ),
  );
  field.focus();
  field.select();
}
