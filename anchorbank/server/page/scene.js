// A scene, with its objects coloured and boxed beside a list. Unknown ones are folded away.

import { matchCards } from "./answers.js";
import { unpacked } from "./api.js";
import { card, showAnchor } from "./detail.js";
import { action, element, facts, grid, note, replace } from "./dom.js";
import { anchorPicture } from "./pictures.js";
import { addExample, teachingForm } from "./teaching.js";
import { viewer } from "./viewer.js";
import { counted, lengths, percent, position } from "./wording.js";

const GREY = 214;
const [TILT, LEAST_TILT] = [0.85, 0.2];
// A box's corners count in binary, so those of an edge differ in one bit.
const EDGES = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((a) =>
  [1, 2, 4].filter((bit) => !(a & bit)).map((bit) => [a, a | bit]),
);
const css = (colour, shade = 1) =>
  `rgb(${colour.map((channel) => Math.round(channel * shade)).join(" ")})`;
const middle = (points) =>
  [0, 1, 2].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

/** `id` tells this scene's parts from another's. */
export async function sceneView({ objects: found, geometry }, id) {
  const objects = found.map((object, number) => ({
    ...object,
    number,
    box: geometry.boxes[number],
  }));
  const { named = [], unknown = [] } = Object.groupBy(objects, ({ label }) =>
    label === null ? "unknown" : "named",
  );
  const home = homeCamera(
    (named.length ? named : objects).map(({ box }) => box),
    geometry.viewpoint,
  );
  const folded = element("details.more", { open: !named.length, ontoggle: repaint });
  const flags = objects.map((object) => flagOf(object, () => toggle(object)));
  const entries = objects.map((object) => entryOf(object, id, () => toggle(object)));
  let chosen = null;

  /** From 0 for an object that is folded away, to 1. */
  function emphasis(object) {
    if (object.label === null && !folded.open) return 0;
    return chosen && object !== chosen ? 0.35 : 1;
  }

  function overlay(context, project) {
    for (const object of objects)
      drawBox(context, project, object, flags[object.number], emphasis(object));
  }

  function repaint() {
    view?.recolour(tinted(geometry, objects, emphasis));
    view?.look();
  }

  function toggle(object) {
    chosen = chosen === object ? null : object;
    entries.forEach((entry, number) => (entry.open = number === chosen?.number));
    if (chosen) {
      const entry = entries[chosen.number];
      replace(
        entry.lastChild,
        chosen.quaternion
          ? partDetails(chosen)
          : objectDetails(chosen, `${id}-teach-${chosen.number}`),
      );
      entry.scrollIntoView({ block: "nearest" });
    }
    view?.look(chosen ? closeUp(chosen.box, home) : home);
    repaint();
  }

  let view = null;
  let shown;
  try {
    view = await viewer(geometry, home, overlay);
    shown = view.element;
    shown.append(...flags);
  } catch (error) {
    shown = element("p.problem", {}, error.message); // The list is of use without it.
  }
  repaint();
  const listed = (some) => some.map(({ number }) => entries[number]);
  folded.append(
    element("summary", {}, counted(unknown.length, "unknown object")),
    ...listed(unknown),
  );
  const list = element(
    "div.objects",
    {},
    listed(named),
    unknown.length && folded,
    !objects.length && note("Nothing was found."),
  );
  return element("div.scene", {}, shown, list);
}

function flagOf({ number, label, colour }, onclick) {
  const flag = element(
    "button.flag",
    { type: "button", tabIndex: -1, onclick },
    `${number} ${label ?? "?"}`,
  );
  flag.style.background = css(colour, 0.55);
  return flag;
}

function entryOf({ number, label, score, colour, centre, units }, id, toggle) {
  const swatch = element("span.swatch", {}, `${number}`);
  swatch.style.background = css(colour, 0.55);
  const summary = element(
    "summary",
    { id: `${id}-object-${number}`, onclick: action(toggle) },
    swatch,
    element("b", {}, label ?? "unknown"),
    label !== null && element("span.note", {}, percent(score)),
    element("small", {}, `at ${position(centre, units)}`),
  );
  return element("details.object", {}, summary, element("div"));
}

/** Draws an object's box, and moves its flag to the top of that. */
function drawBox(context, project, { box, colour }, flag, emphasis) {
  flag.hidden = !emphasis;
  const corners = box.map(project);
  context.beginPath();
  for (const [from, to] of EDGES) {
    context.moveTo(...corners[from]);
    context.lineTo(...corners[to]);
  }
  Object.assign(context, { strokeStyle: css(colour, 0.8), lineWidth: 1.5, globalAlpha: emphasis });
  context.stroke();
  const [[x], top] = [project(middle(box)), Math.min(...corners.map(([, y]) => y))];
  Object.assign(flag.style, { left: `${x}px`, top: `${top}px`, opacity: emphasis });
}

/** Three bytes for each point: its own colour or grey, mixed with that of its object. */
function tinted(geometry, objects, emphasis) {
  const segments = new Int16Array(unpacked(geometry.segments).buffer);
  const colours = geometry.colours
    ? unpacked(geometry.colours)
    : new Uint8Array(3 * segments.length).fill(GREY);
  const shares = objects.map((object) => emphasis(object) * (geometry.colours ? 0.35 : 1));
  segments.forEach((number, point) => {
    objects[number]?.colour.forEach((value, channel) => {
      colours[3 * point + channel] += shares[number] * (value - colours[3 * point + channel]);
    });
  });
  return colours;
}

function closeUp(box, home) {
  const diagonal = Math.hypot(...box[0].map((at, axis) => at - box[7][axis]));
  return { target: middle(box), zoom: Math.max(0.9 / diagonal, home.zoom) };
}

/** From the sensor's side, or else from high up, and so close that the `boxes` fill the view. */
function homeCamera(boxes, viewpoint) {
  const target = boxes.length ? middle(boxes.flat()) : [0, 0, 0];
  const from = (point) => point.map((at, axis) => at - target[axis]);
  const zoom = boxes.length
    ? Math.max(1.1, 0.8 / Math.max(...boxes.flat().map((corner) => Math.hypot(...from(corner)))))
    : 1.1;
  // A sensor amid its scene, as a LiDAR is, would give no view of the whole.
  if (!viewpoint || Math.hypot(...from(viewpoint)) * zoom < 0.4)
    return { azimuth: 0.45, elevation: TILT, target, zoom };
  const [x, y, z] = from(viewpoint);
  return {
    azimuth: Math.atan2(x, -y),
    elevation: Math.max(Math.atan2(z, Math.hypot(x, y)), LEAST_TILT),
    target,
    zoom,
  };
}

function objectDetails(object, id) {
  const { units, up, size, elevation } = object;
  const teach = (category) => addExample(category, object, { units, up: up?.join(",") });
  return [
    facts({ Size: lengths(size, units), Raised: elevation && `by ${lengths([elevation], units)}` }),
    grid(matchCards(object, teach)),
    teachingForm("Or teach it as", teach, id),
  ];
}

function partDetails({ label, anchor, position: origin, quaternion, visible, ambiguous }) {
  return [
    ambiguous && element("p.problem", {}, "A clearly different pose fits about as well."),
    facts({
      "Its origin": position(origin, "m"),
      Quaternion: `${quaternion.map((value) => value.toFixed(4)).join(", ")} (X, Y, Z, W)`,
      Visible: `${percent(visible)} of its near side`,
    }),
    grid(
      card({ picture: anchorPicture(anchor), title: label, open: () => showAnchor(anchor, label) }),
    ),
  ];
}
