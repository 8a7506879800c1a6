// An indexed file's card, and its large view.

import { call, send } from "./api.js";
import { card, showDetail } from "./detail.js";
import { button, element, facts, fill, grid, row, shortened, toast } from "./dom.js";
import { labelEditor } from "./labels.js";
import { filePicture } from "./pictures.js";
import { addExample, teachingForm } from "./teaching.js";
import { bytes, counted, date, lengths, pathParts, statedUnits } from "./wording.js";

const SIMILAR = 6;
const inArchive = (file) => /\.(zip|npz|npy|parquet|h5|hdf5|e57)#/i.test(file.source);

export const fileFacts = (file) => ({
  Size: bytes(file.bytes) + (inArchive(file) ? " in all" : ""),
  Faces: file.faces && counted(file.faces, "face"),
  Points:
    file.points &&
    (file.faces ? counted(file.points, "vertex", "vertices") : counted(file.points, "point")),
  Dimensions: file.extent && lengths(file.extent, statedUnits(file.source)),
  Modified: date(file.modified),
});

/** `place` names where the card stands, for its ids. */
export function fileCard(file, place) {
  const parts = pathParts(file.source);
  const folder = Object.assign(shortened("small", parts.slice(-3, -1).join("/"), 8), {
    title: file.source,
  });
  const similar = element(
    "a",
    { id: `${place}-similar-${file.id}`, href: `#library?like=${file.id}` },
    "Similar",
  );
  return card(
    {
      id: `${place}-file-${file.id}`,
      picture: filePicture(file),
      title: parts.at(-1),
      open: () => showFile(file),
    },
    row(folder, similar),
    labelEditor(file, place),
  );
}

export function showFile(file) {
  const name = pathParts(file.source).at(-1);
  const path = element("code.path", {}, file.source);
  const content = () => send("GET", `files/${file.id}/content`);
  const teach = async (category) =>
    addExample(category, new File([await (await content()).blob()], name));
  const similar = element("div");
  const { Size, Faces, Points, ...others } = fileFacts(file);
  showDetail({
    title: name,
    geometry: () => call("GET", `page/files/${file.id}/geometry`),
    still: () => filePicture(file),
    beside: [
      facts({
        Label: labelEditor(file, "detail"),
        Size,
        Detail: [Faces, Points].filter(Boolean).join(", "),
        ...others,
      }),
      path,
      element(
        "div.bar",
        {},
        button("", "Copy path", () => copy(path)),
        button("", inArchive(file) ? "Download its archive" : "Download", async () =>
          save(await content()),
        ),
      ),
      !inArchive(file) && teachingForm("Make it an example of", teach, `teach-${file.id}`),
    ],
    below: similar,
  });
  fill(similar, null, async () => {
    const others = (await call("GET", "find", { like: file.id, top: SIMILAR + 1 })).filter(
      ({ id }) => id !== file.id,
    );
    return (
      others.length && [
        element("h3", {}, "Similar files"),
        grid(others.slice(0, SIMILAR).map((each) => fileCard(each, "similar"))),
      ]
    );
  });
}

export async function copy(path) {
  // The clipboard is only offered to loopback and HTTPS.
  if (navigator.clipboard) await navigator.clipboard.writeText(path.textContent);
  else {
    getSelection().selectAllChildren(path);
    document.execCommand("copy");
  }
  toast("The path is copied.", {}, 2000);
}

async function save(reply) {
  const download = decodeURIComponent(reply.headers.get("Content-Disposition").split("UTF-8''")[1]);
  const href = URL.createObjectURL(await reply.blob());
  element("a", { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
