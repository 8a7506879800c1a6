// The large view of one shape, and the cards that open it. Back closes it.

import { call } from "./api.js";
import { byId, element, facts, fill, replace, shortened } from "./dom.js";
import { anchorPicture } from "./pictures.js";
import { viewer } from "./viewer.js";

const dialog = byId("detail");

/** `geometry` fetches the shape, and `still` makes a picture in case it cannot be turned. */
export function showDetail({ title, geometry, still, beside, below }) {
  if (!dialog.open) {
    history.pushState({ ...history.state, detail: true }, "");
    dialog.showModal();
  }
  replace(byId("detail-title"), shortened("span", title));
  replace(byId("detail-beside"), beside);
  replace(byId("detail-below"), below);
  dialog.scrollTop = 0;
  byId("detail-close").focus();
  fill(byId("detail-view"), "Drawing…", async () => {
    try {
      return (await viewer(await geometry())).element;
    } catch (error) {
      if (!error.isFinal) throw error;
      return [still(), element("p.problem", {}, error.message)];
    }
  });
}

byId("detail-close").onclick = () => dialog.close();
dialog.onclose = () => {
  document.body.append(byId("toasts"));
  if (history.state?.detail) history.back();
};
addEventListener("popstate", () => dialog.close());

/** A card whose picture calls `open`, if that is given. */
export function card({ id = "", picture, title, open }, ...details) {
  const top = open
    ? element(
        "button.open",
        { id, type: "button", ariaLabel: `Look at ${title}`, onclick: open },
        picture,
      )
    : picture;
  const name = Object.assign(shortened("b", title), { onclick: open });
  return element("figure.card", {}, top, element("figcaption", {}, name, details));
}

export function showAnchor(id, category, more = {}) {
  showDetail({
    title: category,
    geometry: () => call("GET", `page/anchors/${id}/geometry`),
    still: () => anchorPicture(id),
    beside: facts({ Anchor: `number ${id}`, ...more }),
  });
}
