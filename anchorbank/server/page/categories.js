// Listing, adding and removing categories.

import { call, categoryPath, frame, picture } from "./api.js";
import { action, byId, card, counted, element, empty, fill, grid, row, toast } from "./dom.js";

function categoryCard({ category, anchors }) {
  const firstAnchor = async () => `anchors/${(await call("GET", categoryPath(category)))[0]}/picture`;
  const remove = action(async () => {
    if (!confirm(`Remove ${category} and its ${counted(anchors, "anchor")}?`)) return;
    await call("DELETE", categoryPath(category));
    showCategories();
  });
  return card(
    anchors ? picture(firstAnchor) : frame("known by name"),
    category,
    row(
      element("small", {}, counted(anchors, "anchor")),
      element("button", { className: "plain", onclick: remove }, "Remove"),
    ),
  );
}

export function showCategories() {
  fill(byId("held"), "Loading…", async () => {
    const held = await call("GET", "categories");
    return [held.length ? grid(held.map(categoryCard)) : empty("No categories yet. Name one above.")];
  });
}

byId("add").onsubmit = action(async () => {
  const { category, added } = await call("PUT", categoryPath(byId("add").elements.category.value));
  toast(added ? `${category}: added ${counted(added, "anchor")}` : `${category} is in the bank`);
  byId("add").reset();
  showCategories();
});
