// A large view that turns, zooms and pans, by mouse, touch or keyboard.

import { button, element } from "./dom.js";
import { DISTANCE, loadSurface } from "./surfaces.js";

const HELP =
  "Drag or use the arrow keys to turn. Scroll, pinch, + or − to zoom. Shift-drag to pan.";
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/** Right, up and towards the viewer, for an azimuth from the front, -Y, and an elevation. */
function axesOf({ azimuth, elevation }) {
  const [sa, ca, se, ce] = [azimuth, elevation].flatMap((angle) => [
    Math.sin(angle),
    Math.cos(angle),
  ]);
  return [
    [ca, sa, 0],
    [-se * sa, se * ca, ce],
    [ce * sa, -ce * ca, se],
  ];
}

/**
 * `home` overrides the first camera. `overlay` draws over each frame: it is given the 2D context
 * and a function from a point to its pixel.
 */
export async function viewer(geometry, home = {}, overlay = () => {}) {
  const surface = await loadSurface(geometry);
  const first = {
    azimuth: Math.PI / 6,
    elevation: Math.PI / 9,
    target: [0, 0, 0],
    zoom: 1,
    ...home,
  };
  const canvas = element("canvas", {
    tabIndex: 0,
    role: "img",
    ariaLabel: `The shape. ${HELP}`,
    title: HELP,
  });
  let camera = first;
  let pending = false;
  const scale = () => 0.47 * camera.zoom * Math.min(canvas.clientWidth, canvas.clientHeight);

  function project(point) {
    const [x, y, z] = axesOf(camera).map((axis) => dot(axis, point) - dot(axis, camera.target));
    const pixels = scale() / (1 - z / DISTANCE);
    return [canvas.clientWidth / 2 + x * pixels, canvas.clientHeight / 2 - y * pixels];
  }

  function draw() {
    pending = false;
    const ratio = Math.min(devicePixelRatio, 2);
    const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
      Math.round(side * ratio),
    );
    if (!width || !height) return;
    const context = Object.assign(canvas, { width, height }).getContext("2d");
    const seen = { axes: axesOf(camera), target: camera.target, pixels: scale() * ratio };
    context.drawImage(surface.draw(width, height, seen), 0, 0);
    context.scale(ratio, ratio);
    overlay(context, project);
  }

  function look(change = {}) {
    camera = { ...camera, ...change };
    if (!pending) requestAnimationFrame(draw);
    pending = true;
  }

  const zoom = (factor) => look({ zoom: clamp(camera.zoom * factor, 0.3, 200) });
  const turn = (dx, dy) =>
    look({
      azimuth: camera.azimuth - dx / 120,
      elevation: clamp(camera.elevation + dy / 120, -Math.PI / 2, Math.PI / 2),
    });

  function pan(dx, dy) {
    const [right, up] = axesOf(camera);
    look({
      target: camera.target.map((at, axis) =>
        clamp(at - (dx * right[axis] - dy * up[axis]) / scale(), -1, 1),
      ),
    });
  }

  listen(canvas, { turn, pan, zoom });
  new ResizeObserver(() => look()).observe(canvas);
  const controls = element(
    "div.controls",
    {},
    button("", "+", () => zoom(1.4), { ariaLabel: "Zoom in" }),
    button("", "−", () => zoom(1 / 1.4), { ariaLabel: "Zoom out" }),
    button("", "Reset", () => look(first)),
  );
  return { element: element("div.viewer", {}, canvas, controls), look, recolour: surface.recolour };
}

function listen(canvas, { turn, pan, zoom }) {
  const pointers = new Map();
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, event);
  };
  canvas.onlostpointercapture = (event) => pointers.delete(event.pointerId);
  canvas.onpointermove = (event) => {
    const last = pointers.get(event.pointerId);
    if (!last) return;
    pointers.set(event.pointerId, event);
    const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
    const other = [...pointers.values()].find((each) => each !== event);
    if (!other) return (event.shiftKey || event.buttons > 1 ? pan : turn)(dx, dy);
    const gap = (from) =>
      Math.hypot(from.clientX - other.clientX, from.clientY - other.clientY) || 1;
    zoom(gap(event) / gap(last));
    pan(dx / 2, dy / 2);
  };
  canvas.oncontextmenu = (event) => event.preventDefault();
  canvas.onwheel = (event) => {
    // Within the page, the wheel scrolls past a view until that is clicked.
    if (!(event.ctrlKey || canvas === document.activeElement || canvas.closest("dialog"))) return;
    event.preventDefault();
    zoom(Math.exp(-clamp(event.deltaY, -100, 100) / 400));
  };
  canvas.onkeydown = (event) => {
    const step = {
      ArrowLeft: [-20, 0],
      ArrowRight: [20, 0],
      ArrowUp: [0, -20],
      ArrowDown: [0, 20],
    }[event.key];
    const factor = { "+": 1.2, "=": 1.2, "-": 1 / 1.2 }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || factor)) return;
    event.preventDefault();
    if (step) (event.shiftKey ? pan : turn)(...step);
    else zoom(factor);
  };
}
