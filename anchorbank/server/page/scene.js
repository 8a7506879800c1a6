// A scene, shown once: its objects are coloured and boxed beside a list, with the unknown folded away.

import { matchCards } from "./answers.js";
import { unpacked } from "./api.js";
import { element, facts, grid, note, replace } from "./dom.js";
import { addExample, teachingForm } from "./teaching.js";
import { viewer } from "./viewer.js";
import { counted, lengths, percent, position } from "./wording.js";

const BACKGROUND = [212, 215, 221];
const [TILT, LEAST_TILT] = [0.85, 0.5];
// A box's corners count in binary, so those of an edge differ in one bit.
const EDGES = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((a) => [1, 2, 4].filter((bit) => !(a & bit)).map((bit) => [a, a | bit]));
const css = (colour, shade = 1) => `rgb(${colour.map((channel) => Math.round(channel * shade)).join(" ")})`;
const middle = (points) => [0, 1, 2].map((axis) => points.reduce((sum, point) => sum + point[axis], 0) / points.length);

/** `id` tells this scene's parts from another's. */
export async function sceneView({ objects, geometry }, id) {
  objects.forEach((object, number) => Object.assign(object, { number, box: geometry.boxes[number] }));
  const { named = [], unknown = [] } = Object.groupBy(objects, ({ label }) => (label === null ? "unknown" : "named"));
  const folded = element("details.more", { open: !named.length, ontoggle: () => repaint() });
  const home = homeCamera((named.length ? named : objects).map(({ box }) => box), geometry.viewpoint);
  let chosen = null;
  const isShown = (object) => object.label !== null || folded.open;

  const flags = objects.map((object) => {
    const flag = element("button.flag", { type: "button", tabIndex: -1, onclick: () => toggle(object) }, `${object.number} ${object.label ?? "?"}`);
    flag.style.background = css(object.colour, 0.55);
    return flag;
  });

  function overlay(context, project) {
    for (const object of objects) {
      const { style } = Object.assign(flags[object.number], { hidden: !isShown(object) });
      if (!isShown(object)) continue;
      const corners = object.box.map(project);
      context.beginPath();
      for (const [from, to] of EDGES) context.moveTo(...corners[from]), context.lineTo(...corners[to]);
      const faint = chosen && object !== chosen;
      Object.assign(context, { strokeStyle: css(object.colour, 0.8), lineWidth: object === chosen ? 2.5 : 1.3, globalAlpha: faint ? 0.3 : 1 });
      context.stroke();
      const [x, y] = project(middle(object.box));
      Object.assign(style, { left: `${x}px`, top: `${Math.min(y, ...corners.map((corner) => corner[1] + 12))}px`, opacity: faint ? 0.45 : 1 });
    }
  }

  const view = await viewer(geometry, home, overlay).catch((error) => ({ error }));
  const segments = new Int16Array(unpacked(geometry.segments).buffer);
  const own = geometry.colours && unpacked(geometry.colours);

  function repaint() {
    const colours = new Uint8Array(3 * segments.length);
    segments.forEach((number, point) => {
      const object = objects[number];
      const share = !object || !isShown(object) ? 0 : chosen && object !== chosen ? 0.2 : own ? 0.35 : 1;
      for (let channel = 0; channel < 3; channel += 1) {
        const base = own ? own[3 * point + channel] : BACKGROUND[channel];
        colours[3 * point + channel] = share ? base + share * (object.colour[channel] - base) : base;
      }
    });
    view.recolour?.(colours);
    view.look?.();
  }

  const entries = objects.map((object) => {
    const swatch = element("span.swatch", {}, `${object.number}`);
    swatch.style.background = css(object.colour, 0.55);
    const onclick = (event) => (event.preventDefault(), toggle(object));
    const score = object.label !== null && element("span.note", {}, percent(object.score));
    const where = element("small", {}, `at ${position(object.centre, object.units)}`);
    const summary = element("summary", { id: `${id}-object-${object.number}`, onclick }, swatch, element("b", {}, object.label ?? "unknown"), score, where);
    return element("details.object", {}, summary, element("div"));
  });

  function toggle(object) {
    chosen = chosen === object ? null : object;
    entries.forEach((entry, number) => (entry.open = number === chosen?.number));
    if (chosen) {
      const entry = entries[chosen.number];
      const radius = Math.hypot(...chosen.box[0].map((at, axis) => at - chosen.box[7][axis])) / 2;
      replace(entry.lastChild, chosen.quaternion ? partDetails(chosen) : objectDetails(chosen, `${id}-teach-${chosen.number}`));
      entry.scrollIntoView({ block: "nearest" });
      view.look?.({ target: middle(chosen.box), zoom: Math.max(0.45 / radius, home.zoom) });
    } else view.look?.(home);
    repaint();
  }

  folded.append(element("summary", {}, counted(unknown.length, "unknown object")), ...unknown.map(({ number }) => entries[number]));
  const list = element("div.objects", {}, named.map(({ number }) => entries[number]), unknown.length && folded, !objects.length && note("Nothing was found."));
  view.element?.append(...flags);
  repaint();
  return element("div.scene", {}, view.element ?? element("p.problem", {}, view.error.message), list);
}

/** From where the sensor stood, or else from high up, and so close that the `boxes` fill the view. */
function homeCamera(boxes, viewpoint) {
  const target = boxes.length ? middle(boxes.flat()) : [0, 0, 0];
  const from = (point) => point.map((at, axis) => at - target[axis]);
  const zoom = boxes.length ? Math.max(1.1, 0.8 / Math.max(...boxes.flat().map((corner) => Math.hypot(...from(corner))))) : 1.1;
  if (!viewpoint) return { azimuth: 0.45, elevation: TILT, target, zoom };
  const [x, y, z] = from(viewpoint);
  return { azimuth: Math.atan2(x, -y), elevation: Math.max(Math.atan2(z, Math.hypot(x, y)), LEAST_TILT), target, zoom };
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

function partDetails({ position: place, quaternion, visible, ambiguous }) {
  return [
    facts({
      Position: position(place, "m"),
      Quaternion: `${quaternion.map((value) => value.toFixed(4)).join(", ")} (X, Y, Z, W)`,
      Visible: `${percent(visible)} of its near side`,
    }),
    ambiguous && element("p.problem", {}, "A clearly different pose fits about as well."),
  ];
}
