// A dropped file's answer, beside its anchors and the library's closest files.

import { call, frame, picture } from "./api.js";
import { byId, card, element, empty, fill, grid, percent, row } from "./dom.js";
import { fileCard } from "./library.js";

let chosen = null;

function matchCard({ category, score, anchor }) {
  return card(
    anchor === null ? frame("known by name") : picture(() => `anchors/${anchor}/picture`),
    category,
    row(element("progress", { value: score }), element("span", {}, percent(score))),
  );
}

function answer(result) {
  const name = "segment" in result ? `Object ${result.segment}` : result.source;
  const sides = (result.size ?? result.extent).map((side) => Number(side.toPrecision(3))).join(" × ");
  const own = card(
    frame(result.picture && element("img", { src: result.picture, alt: "" })),
    name,
    row(element("small", {}, sides)),
  );
  own.classList.add("chosen");
  const verdict = result.label === null ? "No category is likely enough" : `${percent(result.score)} likely`;
  return element(
    "article",
    { className: "answer" },
    element("h2", {}, result.label ?? "Unknown"),
    element("p", { className: "note" }, `${verdict}. Beside it are the closest anchors.`),
    grid([own, ...result.matches.map(matchCard)]),
  );
}

function recognise(file = chosen) {
  if (!(chosen = file)) return;
  const { name } = file;
  const cues = Object.fromEntries(new FormData(byId("cues")));
  fill(byId("answers"), `Looking at ${name}…`, async () => {
    const results = [await call("POST", "query", { name, picture: true, ...cues }, file)].flat();
    return results.length ? results.map(answer) : [empty("No object was found in the scene.")];
  });
  fill(byId("lookalikes"), "", async () => {
    // A file that cannot be read is reported above.
    const found = cues.segment ? [] : await call("POST", "find", { name, top: 6 }, file).catch(() => []);
    return found.length ? [element("h2", {}, "Closest in the library"), grid(found.map(fileCard))] : [];
  });
}

byId("cues").onchange = () => recognise();
byId("scan").onchange = ({ target }) => {
  recognise(target.files[0]);
  target.value = "";
};
document.ondragover = (event) => {
  event.preventDefault();
  document.body.classList.add("dragging");
};
document.ondragleave = () => document.body.classList.remove("dragging");
document.ondrop = (event) => {
  event.preventDefault();
  document.body.classList.remove("dragging");
  if (!event.dataTransfer.files.length) return;
  location.hash = "#recognise";
  recognise(event.dataTransfer.files[0]);
};
