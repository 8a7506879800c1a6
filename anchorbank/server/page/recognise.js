// Answers each dropped file: as one object, as a scene, or with the parts that lie in it.

import { matchCards, verdict } from "./answers.js";
import { about, call } from "./api.js";
import { card, showDetail } from "./detail.js";
import { button, byId, element, empty, facts, fill, grid, note, row } from "./dom.js";
import { judged, MOST_FILES } from "./drops.js";
import { fileCard } from "./files.js";
import { frame } from "./pictures.js";
import { sceneView } from "./scene.js";
import { addExample, teachingForm } from "./teaching.js";
import { bytes, counted, lengths, position, statedUnits } from "./wording.js";

const PARTS = ["intrinsics", "rgb", "mask"];
const form = byId("cues");
let chosen = null;
let stopping = new AbortController();
let refresh = null;

/** The parameters and the body for one judged file. Only a depth image takes the camera. */
function requestFor({ file, kind, parts }, signal) {
  const { units, up, viewpoint, numbers, depth_scale, ...given } = Object.fromEntries(
    new FormData(form),
  );
  const parameters = { name: file.name, units, up, viewpoint: viewpoint.replaceAll(" ", "") };
  if (kind !== "depth" && !(/\.npy$/i.test(file.name) && (numbers || given.intrinsics.size)))
    return [parameters, { body: file, signal }];
  const body = new FormData();
  body.append("file", file);
  for (const part of PARTS)
    if ((parts[part] ?? given[part]).size) body.append(part, parts[part] ?? given[part]);
  const intrinsics = !body.has("intrinsics") && numbers.replaceAll(" ", "");
  return [
    { ...parameters, intrinsics, depth_scale },
    { body, signal },
  ];
}

/** Among several files, only this one is answered again. */
function split(job, id) {
  if (document.querySelectorAll(".answer").length > 1) {
    job.mode = "scene";
    return fill(byId(id), "Splitting…", () => answer(job, stopping.signal, id));
  }
  form.elements.mode.value = "scene";
  return answerAll();
}

function objectView(result, job, request, id) {
  const [{ up }, { body }] = request;
  const teach = (category) =>
    addExample(category, body === job.file ? job.file : result, { units: result.units, up });
  const still = () => frame(element("img", { src: result.picture, alt: "", draggable: false }));
  const units = result.units ?? statedUnits(job.file.name);
  const size = lengths(result.size, units);
  const open = () =>
    showDetail({
      title: job.file.name,
      geometry: () => call("POST", "page/geometry", request[0], { body }),
      still,
      beside: facts({
        Answer: [result.label, verdict(result)].filter(Boolean).join(", "),
        Dimensions: size,
        Centre: position(result.centre, units),
        Size: bytes(job.file.size),
      }),
    });
  const own = card(
    { id: `${id}-own`, picture: still(), title: job.file.name, open },
    row(element("small", {}, size)),
  );
  own.classList.add("chosen");
  const offer =
    result.may_be_scene &&
    element(
      "div.offer",
      {},
      element("span", {}, "This looks like a scene, with a floor or a table in it."),
      button(".main", "Split this scene", () => split(job, id)),
    );
  return [
    offer,
    element("h2", {}, result.label ?? "Unknown"),
    note(
      `${verdict(result)}. Beside it are the closest anchors. `,
      !offer &&
        result.label === null &&
        button(".plain", "Several objects? Split it", () => split(job, id)),
    ),
    grid([own, ...matchCards(result, teach)]),
    teachingForm("Or teach it as", teach, `${id}-teach`),
  ];
}

async function answer(job, signal, id) {
  const [{ mode }, request] = [job, requestFor(job, signal)];
  const result = await call("POST", `page/${mode}`, ...request);
  if (mode === "object") return objectView(result, job, request, id);
  const named = result.objects.filter(({ label }) => label !== null).length;
  const heading =
    mode === "parts"
      ? `${counted(named, "part")} found`
      : `${counted(result.objects.length, "object")}, ${named} recognised`;
  return [element("h2", {}, heading), await sceneView(result, id)];
}

function showLookalikes(place, job) {
  fill(place, null, async () => {
    // A file that cannot be read is reported with its answer.
    const found = await call(
      "POST",
      "find",
      { name: job.file.name, top: 6 },
      { body: job.file },
    ).catch(() => []);
    return (
      found.length && [
        element("h3", {}, "Closest in the library"),
        grid(found.map((file) => fileCard(file, "closest"))),
      ]
    );
  });
}

/** Answers the `jobs` in their `places`, one after another. Any earlier answers are given up. */
function answerInTurn(jobs, places) {
  stopping.abort();
  const { signal } = (stopping = new AbortController());
  let turn = Promise.resolve();
  jobs.forEach((job, number) => {
    const [before, place] = [turn, places[number]];
    const waiting = place.querySelector("h2") ? null : `Looking at ${job.file.name}…`;
    turn = fill(place, waiting, () => before.then(() => answer(job, signal, place.id)));
  });
}

function answerAll() {
  if (!chosen) return;
  stopping.abort();
  refresh = null;
  return fill(byId("answers"), "Reading…", async (isCurrent) => {
    const [bank, mode] = [await about(), form.elements.mode.value];
    const { jobs = [], unfit = [] } = Object.groupBy(await judged(chosen, bank), ({ problem }) =>
      problem ? "unfit" : "jobs",
    );
    if (!isCurrent()) return [];
    const asked = bank.categories.length ? jobs.map((job) => ({ ...job, mode })) : [];
    const places = asked.map((_, number) => element("div", { id: `answer-${number}` }));
    const lookalikes = element("div");
    let answeredAt = null;
    refresh = ({ revision, categories, files }) => {
      if (!categories.length !== !bank.categories.length) return answerAll();
      if (revision !== answeredAt) answerInTurn(asked, places);
      if (files && mode === "object" && jobs.length === 1 && jobs[0].kind === "shape")
        showLookalikes(lookalikes, jobs[0]);
      answeredAt = revision;
    };
    refresh(bank);
    const articles = asked.map(({ name, parts }, number) => {
      const others = Object.values(parts)
        .map((part) => part.name)
        .join(", ");
      return element(
        "article.answer",
        {},
        element("p.source", {}, name, others && `, with ${others}`),
        places[number],
      );
    });
    return [problems(unfit), jobs.length > asked.length && invitation(jobs), articles, lookalikes];
  });
}

function problems(unfit) {
  const lines = unfit.map(({ name, problem }) =>
    element("p.problem", { role: "alert" }, `${name}: ${problem}`),
  );
  return [
    !chosen.length && element("p.problem", { role: "alert" }, "That holds no files."),
    chosen.length > MOST_FILES &&
      element(
        "p.problem",
        {},
        `Only the first ${MOST_FILES} files are taken. For more, index the folder as a library.`,
      ),
    lines.length > 5
      ? element(
          "details.more",
          {},
          element("summary", {}, `${lines.length} files are not 3D files that can be sent`),
          lines,
        )
      : lines,
  ];
}

function invitation(jobs = []) {
  const waiting =
    jobs.length &&
    ` ${jobs.length > 1 ? "Your files" : jobs[0].file.name} will be answered when you come back.`;
  return empty(
    element(
      "p",
      {},
      "The bank knows no categories yet. Name the things that it should recognise.",
      waiting,
    ),
    element("a.button.main", { href: "#categories" }, "Add categories"),
  );
}

/** A camera file, a colour picture or a mask that comes after its depth image goes into the form. */
export async function recognise(files) {
  const bank = await about().catch(() => null); // The answers say what is wrong.
  const [before, now] = await Promise.all(
    [chosen ?? [], files].map((some) => (bank ? judged(some, bank) : [])),
  );
  const areParts =
    now.length &&
    now.every(({ kind }) => PARTS.includes(kind)) &&
    before.some(({ kind }) => kind === "depth");
  for (const { file, kind } of areParts ? now : []) {
    const transfer = new DataTransfer();
    transfer.items.add(file);
    form.elements[kind].files = transfer.files;
  }
  if (!areParts) chosen = files;
  if (areParts || now.some(({ kind, parts }) => kind === "depth" && !parts.intrinsics))
    byId("camera").open = true;
  await answerAll();
}

/** The answers stay for as long as the bank does not change. */
export async function showRecognise() {
  if (!chosen)
    return fill(
      byId("answers"),
      null,
      async () => !(await about()).categories.length && invitation(),
    );
  const bank = await about().catch(() => null);
  await (bank && refresh ? refresh(bank) : answerAll());
}

form.onchange = answerAll;
form.onsubmit = (event) => event.preventDefault();
byId("clear-camera").onclick = () => {
  for (const field of byId("camera").querySelectorAll("input")) field.value = "";
  answerAll();
};
byId("scan").onchange = ({ target }) => {
  const files = [...target.files];
  target.value = "";
  if (files.length) recognise(files);
};
