// Making a shape an example of a category, and removals that wait a moment for an undo.

import { call, categoryPath, unpacked } from "./api.js";
import { action, element, toast } from "./dom.js";

const UNDO_MILLISECONDS = 8000;
const waiting = new Map();

export const isBeingRemoved = (path) => waiting.has(path);
const announceChange = () => dispatchEvent(new Event("bankchanged"));

/** Deletes what `path` names once the moment for an undo has passed, or the page is closed. */
export function removeSoon(path, message) {
  const stop = () => {
    clearTimeout(timer);
    notice.remove();
    waiting.delete(path);
  };
  const commit = async () => {
    stop();
    await call("DELETE", path, {}, { keepalive: true }).catch((error) =>
      toast(`Nothing was removed. ${error.message}`),
    );
    announceChange();
  };
  const undo = () => {
    stop();
    announceChange();
  };
  const timer = setTimeout(commit, UNDO_MILLISECONDS);
  const notice = toast(message, { Undo: undo }, UNDO_MILLISECONDS);
  waiting.set(path, commit);
  announceChange();
}

const finishRemovals = () => Promise.all([...waiting.values()].map((commit) => commit()));
addEventListener("pagehide", finishRemovals);

/** Generates a category, or with a `body` adds an example. */
export async function add(category, parameters = {}, body = undefined) {
  await finishRemovals(); // Or one of them could take what is added now.
  return call("PUT", categoryPath(category), parameters, { body });
}

/** `shape` is a file, or an answer, which carries its object's points. */
export async function addExample(name, shape, cues = {}) {
  const file =
    shape instanceof File ? shape : new File([unpacked(shape.example)], `${shape.source}.f32`);
  const { category, added } = await add(name, { name: file.name, ...cues }, file);
  toast(
    added ? `It is now an example of “${category}”.` : `“${category}” already has this example.`,
  );
  announceChange();
}

/** A field for a category's name, new or not, which is given to `teach`. */
export function teachingForm(prompt, teach, id) {
  const field = element("input", {
    id,
    required: true,
    maxLength: 200,
    placeholder: "a category",
    autocomplete: "off",
  });
  field.setAttribute("list", "known-categories");
  const onsubmit = action(async () => {
    await teach(field.value.trim());
    field.value = "";
  });
  return element(
    "form.teach",
    { onsubmit },
    element("label", { htmlFor: id }, prompt),
    field,
    element("button", { id: `${id}-add` }, "Add example"),
  );
}
