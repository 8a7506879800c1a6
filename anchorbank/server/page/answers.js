// What the bank makes of one object: its verdict, its closest anchors, and the way to correct it.

import { card, showAnchor } from "./detail.js";
import { button, element, row } from "./dom.js";
import { anchorPicture, frame } from "./pictures.js";
import { percent } from "./wording.js";

export const verdict = ({ label, score }) =>
  label === null ? "No category is likely enough" : `${percent(score)} likely`;

/** Each one that is not the label offers to `teach` the bank that it is. */
export function matchCards({ label, matches }, teach) {
  return matches.map(({ category, score, anchor }) =>
    card(
      anchor === null
        ? { picture: frame("known by name"), title: category }
        : {
            picture: anchorPicture(anchor),
            title: category,
            open: () => showAnchor(anchor, category),
          },
      row(
        element("progress", { value: score, ariaLabel: "How likely" }),
        element("span", {}, percent(score)),
      ),
      category !== label &&
        button(".plain", "It is this", () => teach(category), {
          title: `Add it as an example of ${category}`,
        }),
    ),
  );
}
