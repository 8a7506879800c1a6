"""Which module reads each suffix. It is imported when such a file is first met."""

EXTRA_FORMATS = {
    ".fbx": "fbx",
    **dict.fromkeys((".usdz", ".usd", ".usdc", ".usda"), "usd"),
    ".dae": "collada",
    ".3ds": "threeds",
    **dict.fromkeys((".step", ".stp"), "step"),
}
"""These need the `formats` extra."""
FORMATS = {
    ".ply": "ply",
    ".obj": "obj",
    ".off": "off",
    ".stl": "stl",
    ".glb": "gltf",
    ".gltf": "gltf",
    ".3mf": "threemf",
    ".pcd": "pcd",
    ".las": "las",
    ".laz": "las",
    ".e57": "e57",
    **EXTRA_FORMATS,
    ".bin": "lidar",
    ".ptx": "point_tables",
    ".npy": "npy",
    ".npz": "npy",
    **dict.fromkeys(
        (".xyz", ".xyzn", ".xyzrgb", ".pts", ".asc", ".txt", ".csv", ".tsv"), "point_tables"
    ),
}
"""Of an archive's model in several formats, the earliest here is read."""
SHARED_SUFFIXES = (".txt", ".csv", ".tsv", ".asc", ".ptx", ".bin")
"""Other files end in these too, so their modules can `glance` at one."""
COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2"}
"""The standard library's module for each."""
ARCHIVE = ".zip"
