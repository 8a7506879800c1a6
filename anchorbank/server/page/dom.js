// Builds the page's parts. Names and paths only ever become text nodes or plain properties.

export const byId = (id) => document.getElementById(id);

/** `kind` is a tag with any classes, as in "p.note". Children may be nested arrays, or false. */
export function element(kind, properties = {}, ...children) {
  const [tag, ...classes] = kind.split(".");
  const made = Object.assign(document.createElement(tag), properties);
  made.classList.add(...classes);
  made.append(...children.flat(Infinity).filter(Boolean));
  return made;
}

export const grid = (cards) => element("div.grid", {}, cards);
export const row = (...parts) => element("div.row", {}, parts);
export const note = (...text) => element("p.note", {}, text);
export const empty = (...text) => element("div.empty", {}, text);
export const button = (kind, text, work, properties = {}) =>
  element(`button${kind}`, { type: "button", onclick: action(work), ...properties }, text);

/** One line that, if it is too long, loses its middle and keeps its last `kept` characters. */
export function shortened(kind, text, kept = 9) {
  const letters = [...text];
  const parts = [letters.slice(0, -kept), letters.slice(-kept)];
  return element(
    `${kind}.shortened`,
    { title: text },
    parts.map((part) => element("span", {}, part.join(""))),
  );
}

/** A list of terms and their values, without those that have none. */
export function facts(values) {
  const given = Object.entries(values).filter(([, value]) => value);
  return element(
    "dl",
    {},
    given.map(([term, value]) => [element("dt", {}, term), element("dd", {}, value)]),
  );
}

let focused = "";
addEventListener("focusin", ({ target }) => (focused = target.id));
addEventListener("pointerdown", () => (focused = ""));
export const focusedId = () => focused;
export const expectFocus = (id) => (focused = id);

/** Replaces what `place` holds. Typed text and the focus go to the new parts with the same ids. */
export function replace(place, ...children) {
  const hadFocus = place.contains(document.activeElement);
  const typed = new Map(
    [...place.querySelectorAll("input[id]")].map(({ id, value }) => [id, value]),
  );
  place.replaceChildren(...children.flat(Infinity).filter(Boolean));
  for (const field of place.querySelectorAll("input[id]"))
    field.value = typed.get(field.id) ?? field.value;
  const successor = byId(focused);
  if (successor && place.contains(successor)) successor.focus({ preventScroll: true });
  else if (hadFocus) {
    const wanted = focused;
    Object.assign(place, { tabIndex: -1 }).focus({ preventScroll: true });
    focused = wanted;
  }
}

const latest = new WeakMap();

/**
 * Fills `place` with what `build` returns, unless it has been asked for something else since.
 * Without a `waiting` text, the old content stays meanwhile. A failure is shown, with a retry.
 */
export async function fill(place, waiting, build) {
  const turn = {};
  const isCurrent = () => latest.get(place) === turn;
  latest.set(place, turn);
  place.ariaBusy = true;
  if (waiting) replace(place, element("p.empty.waiting", { role: "status" }, waiting));
  const parts = await build(isCurrent).catch((error) => {
    const retry = !error.isFinal && button("", "Try again", () => fill(place, waiting, build));
    return element("div.problem", { role: "alert" }, element("span", {}, error.message), retry);
  });
  if (!isCurrent()) return;
  place.ariaBusy = null;
  replace(place, parts);
}

/** A passing message, with any `offers` as buttons by their text. Returns its element. */
export function toast(message, offers = {}, milliseconds = 6000 + 40 * message.length) {
  const buttons = Object.entries(offers).map(([text, work]) =>
    button("", text, () => {
      made.remove();
      return work();
    }),
  );
  const made = element("div.toast", {}, element("span", {}, message), buttons);
  const tray = byId("toasts");
  // Everything outside an open dialog is inert.
  (document.querySelector("#detail[open]") ?? document.body).append(tray);
  tray.append(made);
  setTimeout(() => made.remove(), milliseconds);
  return made;
}

/** Does some `work`, or shows why it failed and offers to try again. */
export async function attempt(work) {
  try {
    await work();
  } catch (error) {
    toast(error.message, error.isFinal ? {} : { "Try again": () => attempt(work) });
  }
}

/** A handler that ignores repeats while it works. Disabling its button would drop the focus. */
export function action(work) {
  return async (event) => {
    event.preventDefault();
    const control = event.submitter ?? event.currentTarget;
    if (control.ariaBusy) return;
    control.ariaBusy = true;
    await attempt(() => work(event));
    control.ariaBusy = null;
  };
}

/** Resolves to the value of the button that closes the dialog, or to "" for Escape. */
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}
