"""Folders and data-set files, laid out as their publishers lay them out."""

import os
import pickle
import re
import sys
import tracemalloc

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from anchorbank.errors import ReadError, ShapeError
from anchorbank.io.inputs import expand, open_dataset
from anchorbank.io.items import Item
from tests.helpers.shape_files import CLOUD, CLOUDS, LABELS, rows, write_hdf5, zipped


def touch(root, *names, content=None):
    for name in names:
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(rows() if content is None else content)


def sources(items, root):
    return [os.path.relpath(item.source, root).replace(os.sep, "/") for item in items]


def assert_holds(dataset, clouds=CLOUDS, labels=LABELS):
    assert list(dataset.labels) == [item.label for item in dataset] == labels
    assert (np.stack([item.read().points for item in dataset]) == clouds).all()


def test_a_folder_gives_its_shapes_in_order_and_nothing_else(tmp_path):
    touch(tmp_path, "b.XYZ", "a/stühle [1].txt", "a/z/c.csv", ".hidden.xyz", ".git/d.xyz")
    touch(tmp_path, "__MACOSX/e.xyz", "notes.md")
    touch(tmp_path, "README.txt", content="Scans of 3 rooms.\nSee the notes.\n")
    touch(tmp_path, "scores.csv", content="file,score,width,depth\n" + "a.ply,0.5,1.5,2.5\n" * 9)
    pq.write_table(pa.table({"score": [0.5]}), tmp_path / "scores.parquet")
    np.savez(tmp_path / "one.npz", points=CLOUD)
    np.savez(tmp_path / "two.npz", points=CLOUDS[:2])
    (tmp_path / "a/loop").symlink_to(tmp_path)
    expected = ["a/stühle [1].txt", "a/z/c.csv", "b.XYZ", "one.npz", "two.npz#0", "two.npz#1"]
    assert sources(expand([tmp_path]), tmp_path) == expected
    assert all(item.read().points.shape == CLOUD.shape for item in expand([tmp_path]))


@pytest.mark.parametrize("case", [str, str.lower, str.upper])
def test_recycle_bins_and_snapshots_are_skipped_unless_named(tmp_path, case):
    bins = """$Recycle.Bin/S-1-5-21-1|Recycler|System Volume Information|.Trashes/501|.Trash-1000
        Backups.backupdb|2025-01-31-120000.previous|lost+found|timeshift/snapshots|.snapshots/1
        #recycle|#snapshot|@eaDir|@Recycle|@Recently-Snapshot|Network Recycle Bin 1|~snapshot
        @GMT-2025.01.31-12.00.00|.zfs/snapshot|.stversions|trashbox|files_trashbin"""
    bins = [case(name) for name in re.split(r"\||\n *", bins)]
    live = ["models/a.xyz", "recycle bin/a.xyz", "recycled/a.xyz", "snapshots/a.xyz", "trash/a.xyz"]
    names = [*live, *(f"{above}{name}/a.xyz" for name in bins for above in ("", "models/"))]
    touch(tmp_path / "drive", *names)
    assert sources(expand(tmp_path / "drive"), tmp_path / "drive") == live
    (tmp_path / "a.zip").write_bytes(zipped(dict.fromkeys(names, rows())))
    assert sources(expand(tmp_path / "a.zip"), tmp_path) == [f"a.zip#{name}" for name in live]
    for name in bins:
        [item] = expand(tmp_path / "drive" / name)
        assert (item.read().points == CLOUD).all()


def test_bad_inputs_do_not_end_the_stream(tmp_path):
    (tmp_path / "empty").mkdir()
    touch(tmp_path, "bad.npz", "cut/a.txt", content=rows() + "1.5 2")
    inputs = ["gone.ply", "empty", "bad.npz", "cut", "x" * 999]
    items = expand(
        [*(tmp_path / name for name in inputs), [[1, 2]], np.vstack([CLOUD, [np.nan] * 3])]
    )
    *bad, good = pickle.loads(pickle.dumps(list(items)))
    causes = ["no such file", "no shape files", "damaged", "line 201", "too long", r"\(N, 3\)"]
    for item, cause in zip(bad, causes, strict=True):
        with pytest.raises((ReadError, ShapeError), match=cause):
            item.read()
    assert (good.read().points == CLOUD).all()
    assert next(expand([Item.from_points(CLOUD, "mine")])).source == "mine"


@pytest.mark.skipif(sys.platform != "linux", reason="needs file names of any bytes")
def test_a_name_that_is_not_utf8_can_be_stored(tmp_path):
    touch(tmp_path, os.fsdecode(b"caf\xe9.xyz"))
    [item] = expand([tmp_path])
    assert item.source.encode().endswith(rb"caf\xe9.xyz")
    assert (item.read().points == CLOUD).all()


@pytest.mark.parametrize("layout", ["{label}/{split}", "{split}/{label}"])
def test_class_folders_with_splits(tmp_path, layout):
    for label, split, name in [("cup", "train", "a"), ("cup", "Test", "b"), ("train", "test", "c")]:
        touch(tmp_path, f"{layout.format(label=label, split=split)}/{name}.xyz")
    dataset = open_dataset(tmp_path, None, "test")
    assert (dataset.split, dataset.labels) == ("test", ["cup", "train"])
    assert open_dataset(tmp_path, "train", "test").labels == ["cup"]
    with pytest.raises(ReadError, match=r"no val split.*test, train"):
        open_dataset(tmp_path, "val", "test")


def test_class_folders_without_splits(tmp_path):
    touch(tmp_path, "cup/a.xyz", "cup/more/b.xyz", "train/c.xyz", "README.txt", ".cache/d.xyz")
    np.savez(tmp_path / "export.npz", points=CLOUDS, label=LABELS)
    dataset = open_dataset(tmp_path, None, "test")
    assert (dataset.split, dataset.labels) == (None, ["cup", "cup", "train"])
    with pytest.raises(ReadError, match="leave out --split"):
        open_dataset(tmp_path, "test", "test")


@pytest.mark.parametrize("save", [np.savez, np.savez_compressed])
@pytest.mark.parametrize("order", "CF")
def test_npz(tmp_path, save, order):
    save(tmp_path / "a.npz", points=np.asarray(CLOUDS, order=order), label=LABELS, name=[*"abcd"])
    dataset = open_dataset(tmp_path / "a.npz", None, "test")
    assert_holds(dataset)
    assert sources(dataset, tmp_path) == [f"a.npz#{name}" for name in "abcd"]


def test_numbered_labels_and_a_split_column(tmp_path):
    splits = ["train", "test", "test", "train"]
    np.savez(
        tmp_path / "a.npz", points=CLOUDS, label=[0, 0, 1, 1], classes=["cup", "pot"], split=splits
    )
    assert_holds(open_dataset(tmp_path / "a.npz", None, "test"), CLOUDS[1:3], ["cup", "pot"])


@pytest.mark.parametrize(
    ("arrays", "cause"),
    [
        ({"points": CLOUDS}, "no `label`"),
        ({"clouds": CLOUDS, "label": LABELS}, "no `points`"),
        ({"points": CLOUD, "label": LABELS}, r"\(N, P, 3\)"),
        ({"points": CLOUDS, "label": LABELS[:3]}, "4 shapes, but 3"),
        ({"points": CLOUDS, "label": ["a", "", "b", "c"]}, "row 1 has no label"),
        ({"points": CLOUDS, "label": range(4), "classes": ["cup"]}, "only 1 class names"),
        ({"points": CLOUDS[:0], "label": []}, "no labelled shapes"),
    ],
)
def test_malformed_data_sets(tmp_path, arrays, cause):
    np.savez(tmp_path / "a.npz", **arrays)
    with pytest.raises(ReadError, match=rf"a\.npz: .*{cause}"):
        open_dataset(tmp_path / "a.npz", None, "test")


def test_parquet_layouts(tmp_path):
    for points in (
        CLOUDS.tolist(),
        pa.array(CLOUDS.tolist(), pa.list_(pa.list_(pa.float32(), 3))),
        CLOUDS.reshape(4, -1).tolist(),
        [[dict(zip("xyz", point, strict=True)) for point in cloud] for cloud in CLOUDS.tolist()],
    ):
        labels = pa.array(LABELS).dictionary_encode()
        pq.write_table(pa.table({"points": points, "label": labels}), tmp_path / "a.parquet", 3)
        assert_holds(open_dataset(tmp_path / "a.parquet", None, "test"))


def test_modelnet40_hdf5(tmp_path):
    labels = np.array([[0], [8], [23], [39]], np.uint8)
    write_hdf5(tmp_path / "ply_data_test0.h5", data=CLOUDS[:3], label=labels[:3], normal=CLOUDS[:3])
    write_hdf5(tmp_path / "ply_data_test1.h5", data=CLOUDS[3:], label=labels[3:])
    write_hdf5(tmp_path / "ply_data_train0.h5", data=CLOUDS[:1], label=labels[1:2])
    names = ["airplane", "chair", "night_stand", "xbox"]
    assert_holds(open_dataset(tmp_path, None, "test"), labels=names)
    touch(tmp_path, "shape_names.txt", content="".join(f"class{i}\n" for i in range(40)))
    assert open_dataset(tmp_path, None, "train").labels == ["class8"]


def test_scanobjectnn_hdf5(tmp_path):
    for name, first in [
        ("training_objectdataset", 0),
        ("test_objectdataset", 4),
        ("test_objectdataset_augmentedrot_scale75", 11),
    ]:
        write_hdf5(
            tmp_path / f"{name}.h5", data=CLOUDS, label=np.arange(4) + first, mask=CLOUDS[..., 0]
        )
    assert_holds(open_dataset(tmp_path, None, "train"), labels=["bag", "bin", "box", "cabinet"])
    assert open_dataset(tmp_path, None, "test").labels == ["chair", "desk", "display", "door"]
    hardest = open_dataset(tmp_path / "test_objectdataset_augmentedrot_scale75.h5", None, "train")
    assert (hardest.split, hardest.labels) == ("test", ["pillow", "sink", "sofa", "toilet"])


def test_modelnet_resampled_text(tmp_path):
    shapes = ["night_stand/night_stand_0001.txt", "cup/cup_0001.txt", "cup/cup_0002.txt"]
    touch(tmp_path, *shapes, content=rows(np.hstack([CLOUD, CLOUD[::-1]]), ","))
    touch(tmp_path, "modelnet40_test.txt", content="cup_0002\r\nnight_stand_0001\r\n")
    touch(tmp_path, "modelnet10_test.txt", content="night_stand_0001\n")
    touch(tmp_path, "modelnet40_train.txt", content="../../cup_0001\n")
    assert_holds(open_dataset(tmp_path, None, "test"), CLOUD, ["cup", "night_stand"])
    assert open_dataset(tmp_path, "modelnet10_test", "test").labels == ["night_stand"]
    with pytest.raises(ReadError, match="outside the data set"):
        open_dataset(tmp_path, "train", "test")


@pytest.mark.parametrize("name", ["a.npz", "a.h5"])
def test_data_sets_stream(tmp_path, name):
    points = np.random.default_rng(0).integers(0, 2, (1000, 2048, 3)).astype(np.float64)
    save = np.savez_compressed if name == "a.npz" else write_hdf5
    save(tmp_path / name, points=points, label=np.zeros(1000))
    dataset = open_dataset(tmp_path / name, None, "test")
    tracemalloc.start()
    total = sum(item.read().points.sum() for item in dataset)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert total == points.sum()
    assert peak < points.nbytes / 3


def test_an_array_may_be_laid_out_as_in_an_npy_file():
    with_intensity = np.column_stack([CLOUD, np.ones(len(CLOUD))])
    fields = np.rec.fromarrays(with_intensity.T[::-1], names="intensity,z,y,x")
    items = expand([with_intensity, CLOUD.T, fields, fields.reshape(10, 20)])
    assert np.array_equal([item.read().points for item in items], [CLOUD] * 4)
