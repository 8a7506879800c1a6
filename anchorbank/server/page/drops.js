// What was dropped or chosen: folders are walked, and each file is judged before it is sent.

import { bytes } from "./wording.js";

export const MOST_FILES = 200;
const PHOTO = /\.(jpe?g|png|gif|webp|bmp|tiff?|heic|avif)$/i;
const CAMERA = /cam_K|intrinsic_matrix|camera_matrix|"fx"/;

/** A drop's files, each with its `folder`. It stops once there are more than can be answered. */
export async function droppedFiles({ items }) {
  // The items are only there until the handler first waits.
  const queue = [...items]
    .filter(({ kind }) => kind === "file")
    .map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const files = [];
  for (let entry; files.length <= MOST_FILES && (entry = queue.shift());) {
    if (entry instanceof File) files.push(entry);
    else if (entry.isDirectory) queue.push(...(await entriesOf(entry)));
    else {
      const file = await new Promise((...settle) => entry.file(...settle));
      files.push(Object.assign(file, { folder: entry.fullPath.slice(1, -entry.name.length - 1) }));
    }
  }
  return files;
}

async function entriesOf(folder) {
  const [reader, entries] = [folder.createReader(), []];
  for (let some; (some = await new Promise((...settle) => reader.readEntries(...settle))).length;)
    entries.push(...some);
  return entries
    .filter(({ name }) => !name.startsWith("."))
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** What a file is: a shape, a depth image, a part that goes with one, or something else. */
async function kindOf(file, suffixes) {
  const name = file.name.toLowerCase();
  if (name.endsWith(".png")) {
    const [bitDepth] = new Uint8Array(await file.slice(24, 25).arrayBuffer());
    return name.includes("mask") ? "mask" : bitDepth === 16 ? "depth" : "rgb";
  }
  if (PHOTO.test(name)) return "rgb";
  if (/\.(json|ya?ml)$/.test(name)) {
    const start = await file.slice(0, 4096).text();
    return CAMERA.test(start)
      ? "intrinsics"
      : /^\s*(\[\s*\[|\{\s*"points")/.test(start)
        ? "shape"
        : "other";
  }
  return suffixes.some((suffix) => name.replace(/\.(gz|bz2)$/, "").endsWith(suffix))
    ? "shape"
    : "other";
}

function problemOf(file, kind, largest) {
  if (!file.size) return "It is empty.";
  if (kind === "other") return "It is not a kind of 3D file that the bank reads.";
  if (kind === "intrinsics") return "It describes a camera. Drop it together with its depth image.";
  if (kind === "rgb" || kind === "mask")
    return "It is a picture, with no depth. The bank needs a 3D scan or model, or a depth image.";
  return file.size > largest
    ? `At ${bytes(file.size)} it is over this server's limit of ${bytes(largest)}.`
    : null;
}

/**
 * Each file with its kind and any problem. A depth image takes as its `parts` the only camera file
 * of its folder, and the only colour picture and mask if it is the only depth image there.
 */
export async function judged(files, { suffixes, largest_upload }) {
  const judge = async (file) => {
    const kind = await kindOf(file, suffixes).catch(() => "other");
    const name = file.folder ? `${file.folder}/${file.name}` : file.name;
    return { file, name, kind, parts: {}, problem: problemOf(file, kind, largest_upload) };
  };
  const every = await Promise.all(files.slice(0, MOST_FILES).map(judge));
  const taken = new Set();
  for (const together of Map.groupBy(every, ({ file }) => file.folder).values()) {
    const { depth = [], ...others } = Object.groupBy(together, ({ kind }) => kind);
    for (const kind of depth.length === 1 ? ["intrinsics", "rgb", "mask"] : ["intrinsics"]) {
      for (const image of others[kind]?.length === 1 ? depth : []) {
        image.parts[kind] = others[kind][0].file;
        taken.add(others[kind][0]);
      }
    }
  }
  return every.filter((each) => !taken.has(each));
}
