// Shows the view that the address names, so that links and the back button work.

import { showCategories } from "./categories.js";
import { byId } from "./dom.js";
import { showDuplicates, showLibrary } from "./library.js";
import "./recognise.js";

const VIEWS = { recognise() {}, library: showLibrary, duplicates: showDuplicates, categories: showCategories };

function route() {
  const [asked, parameters] = location.hash.slice(1).split("?");
  const view = Object.hasOwn(VIEWS, asked) ? asked : "recognise";
  for (const name of Object.keys(VIEWS)) {
    byId(`view-${name}`).hidden = name !== view;
    document.querySelector(`nav [href="#${name}"]`).ariaCurrent = name === view;
  }
  VIEWS[view](Object.fromEntries(new URLSearchParams(parameters)));
}

addEventListener("hashchange", route);
route();
