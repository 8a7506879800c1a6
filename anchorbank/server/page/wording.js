// Numbers, paths and the server's messages, in the page's own terms.

export const percent = (score) => `${Math.round(100 * score)}%`;
export const counted = (count, one, many = `${one}s`) =>
  `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
export const date = (text) =>
  new Date(text).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
const rounded = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

export function bytes(count) {
  const power = Math.min(Math.floor(Math.log2(count || 1) / 10), 4);
  return `${rounded(count / 1024 ** power)} ${["bytes", "kB", "MB", "GB", "TB"][power]}`;
}

/** glTF's specification says metres. */
export const statedUnits = (name) => (/\.(glb|gltf)$/i.test(name) ? "m" : null);
export const lengths = (values, units) =>
  `${values.map(rounded).join(" × ")} ${units ?? "file\u00a0units"}`;

export function position(values, units) {
  const maximumFractionDigits = { mm: 0, cm: 1, in: 1 }[units] ?? 3;
  const numbers = values.map((value) =>
    value.toLocaleString("en", {
      maximumFractionDigits,
      useGrouping: false,
      signDisplay: "negative",
    }),
  );
  return `(${numbers.join(", ")}) ${units ?? "file units"}`;
}

/** A path's folders and then its name. A backslash may also begin a byte that is not UTF-8. */
export const pathParts = (source) => source.split(/\/|\\(?!x[0-9a-f]{2})/);

// The server speaks to programs and the command line. The first rules name the page's own controls.
const REWORDINGS = [
  [
    /to read a depth image, give --intrinsics.*/,
    "a depth image needs its camera. Drop the camera file too, or fill in Camera above",
  ],
  [
    /(give )?--depth-scale( 1000)?/g,
    (_, give, value) => `${give ? "set " : ""}the depth scale${value ? " to 1000" : ""}`,
  ],
  [
    /(?<=has no example whose units are known).*/,
    ". Add your parts' files under Categories, with their units",
  ],
  [/without --no-words, /, ""],
  [/^intrinsics(\.\w+)?:/, "the camera file:"],
  [/--(intrinsics|mask|units)/g, "the $1"],
  [/--rgb|^rgb(\.\w+)?(?=:)/g, "the colour picture"],
  [/the bank has no categories.*/, "the bank has no categories yet"],
  [
    /^(no recipe knows ".*?"( \(closest: .*?\))?).*--.*/,
    "$1. Choose a recipe, or add example files under this name",
  ],
  [/; (send them|for a file|see `|`anchorbank list).*/, ""],
  [/[.;:] [^.;:]*--[a-z].*/, ""],
];

export function plain(message) {
  const text = REWORDINGS.reduce((sofar, rule) => sofar.replace(...rule), message);
  const startsWithName = /^[^:]*: /.test(text) && !/^(the|no|a|this) /.test(text);
  return `${startsWithName ? text : text.charAt(0).toUpperCase() + text.slice(1)}.`;
}
