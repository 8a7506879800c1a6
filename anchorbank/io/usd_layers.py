"""Opens a USD stage without letting the library look for any file itself.

Each layer is loaded into memory, and each path in it is checked and replaced by that copy's name.
"""

import shutil
from contextlib import suppress
from typing import Any

from pxr import Sdf, Tf, Usd

from anchorbank.errors import ReadError
from anchorbank.io.archives import archive_at
from anchorbank.io.failures import FileError, reading
from anchorbank.io.native import Job, budget
from anchorbank.io.stored import Stored
from anchorbank.io.suffixes import FORMATS
from anchorbank.runtime import isolation

_MATERIALS = (".mtlx", ".mdl")


class StageLayers:
    """Must outlive the use of its `stage`."""

    def __init__(self, job: Job) -> None:
        self._scratch = job.scratch
        self._loaded: dict[Stored, Any] = {}
        self._size = 0
        self.stage = Usd.Stage.Open(self._layer(job.file, job.file))

    def _layer(self, file: Stored, model: Stored) -> Any:
        """The layer in `file`, which may use others in or below the folder of `model`."""
        if file.suffix == ".usdz":
            file = model = self._root_of_package(file)
        # Links could give one file endlessly many names.
        key = file if file.members else Stored(file.path.resolve())
        if key not in self._loaded:
            layer = self._loaded[key] = self._load(file)
            for reference in filter(None, layer.GetCompositionAssetDependencies()):
                name = self._use(reference, file, model)
                # A call replaces either a sublayer, or else every reference and payload.
                for _ in range(1 + list(layer.subLayerPaths).count(reference)):
                    layer.UpdateCompositionAssetDependency(reference, name)
        return self._loaded[key]

    def _use(self, reference: str, user: Stored, model: Stored) -> str:
        """What to put in place of `reference`; nothing removes it."""
        if reference.lower().endswith(_MATERIALS):
            return ""
        file = user.neighbour(reference, model)
        try:
            with reading(reference[:100]):
                if FORMATS.get(file.suffix) != "usd":
                    raise ReadError("is not a USD file")
                return str(self._layer(file, model).identifier)
        except FileError as error:
            raise ReadError(f"cannot read its data, {error}") from error

    def _load(self, file: Stored) -> Any:
        # The library reads meaning into some paths, such as `a.usdz[b.usd]`.
        copy = self._scratch / f"{len(self._loaded)}.usd"
        with file.unpacked(self._scratch) as path:
            shutil.copyfile(path, copy)
        self._size += copy.stat().st_size
        isolation.allow(budget(self._size))
        with suppress(Tf.ErrorException):  # Its text is about the library's own source.
            if layer := Sdf.Layer.OpenAsAnonymous(str(copy)):
                _drop_clips(layer)
                return layer
        raise ReadError("damaged, or not in the format of its suffix")

    def _root_of_package(self, package: Stored) -> Stored:
        if package.compression:
            raise ReadError(f"a package is not read from {package.compression}; unpack it first")
        names = archive_at(package.path, package.members).names()
        if not names or FORMATS.get((root := package.member(names[0])).suffix) != "usd":
            raise ReadError("the package does not begin with a USD file")
        return root


def _drop_clips(layer: Any) -> None:
    """Value clips name further files, which hold the frames of an animation."""
    waiting = list(layer.rootPrims)
    while waiting:
        prim = waiting.pop()
        prim.ClearInfo("clips")
        waiting += prim.nameChildren
        for choices in prim.variantSets:
            waiting += [variant.primSpec for variant in choices.variants]
