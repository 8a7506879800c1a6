// Builds the page's parts. Names and paths only ever become text nodes or plain properties.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flat().filter(Boolean));
  return made;
}

export const grid = (cards) => element("div", { className: "grid" }, cards);
export const row = (...parts) => element("div", { className: "row" }, parts);
export const empty = (...text) => element("p", { className: "empty" }, text);
export const percent = (score) => `${Math.round(100 * score)}%`;
export const counted = (count, thing) => `${count.toLocaleString("en")} ${thing}${count === 1 ? "" : "s"}`;

export function card(picture, title, ...details) {
  const breakable = title.split(/(?=[_.#])/).flatMap((piece) => [piece, element("wbr")]);
  const caption = element("figcaption", {}, element("b", { title }, breakable), details);
  return element("figure", { className: "card" }, picture, caption);
}

let fading;

export function toast(message) {
  Object.assign(byId("toast"), { textContent: message, hidden: false });
  clearTimeout(fading);
  fading = setTimeout(() => (byId("toast").hidden = true), 4000 + 40 * message.length);
}

/** A handler whose button waits for it, and whose failure is shown. */
export function action(work) {
  return async (event) => {
    event.preventDefault();
    const button = event.submitter ?? event.currentTarget;
    button.disabled = true;
    await work().catch((error) => toast(error.message));
    button.disabled = false;
  };
}

/** Fills `place` with what `build` returns, unless it has been asked for something else since. */
export async function fill(place, waiting, build) {
  const notice = empty(waiting);
  place.replaceChildren(notice);
  const parts = await build().catch((error) => [empty(error.message)]);
  if (notice.isConnected) place.replaceChildren(...parts);
}

/** Resolves to the value of the button that closes the dialog, or to "" for Escape. */
export function ask(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}
