"""A text table gives the clean result however it was saved, or says what is ambiguous."""

import csv
import io
import re
from itertools import cycle

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from anchorbank.errors import ReadError
from anchorbank.io.reading import read
from tests.helpers.shape_files import CLOUD, rows


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("tables") / "scan.csv"

    def load(text, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return read(path)

    return load


def table(pattern):
    return "".join(pattern.format(*point, i=i) + "\n" for i, point in enumerate(CLOUD, 1))


@given(
    separator=st.sampled_from([",", ", ", ";", "\t", " ", "   ", "|"]),
    decimal=st.sampled_from(".,"),
    end=st.sampled_from(["\n", "\r\n", "\r", "\n\n", " \r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    title=st.sampled_from(["", "Café scan 1 of 3, 2024", "# exported", "200"]),
    order=st.none() | st.permutations(["x", "y", "z", "red", "name"]),
    upper=st.booleans(),
    quoted=st.booleans(),
)
def test_any_way_of_saving(load, separator, decimal, end, encoding, title, order, upper, quoted):
    quote = '"{}"'.format if quoted or decimal in separator else str
    lines = [title, separator.join(map(quote, order or []))]
    for point in CLOUD:
        cells = dict(zip("xyz", (f"{v:.4f}".replace(".", decimal) for v in point), strict=True))
        cells |= {"red": "255", "name": "wall"}
        lines.append(separator.join(quote(cells[name]) for name in order or cells))
    text = end.join(lines)
    assert (load(text.upper() if upper else text, encoding).vertices == CLOUD).all()


@pytest.mark.parametrize(
    "text",
    [
        "//X,Y,Z\n200\n" + rows(separator=","),
        "//X,Y,Z\n" + rows(),
        "# z y x\n" + table("{2},{1},{0}"),
        "Z (m) X (m) Y (m)\n" + table("{2} {0} {1}"),
        "normal_x,normal_y,normal_z,PosX,PosY,PosZ\n" + table("0,0,1,{0},{1},{2}"),
        "Point,Northing,Easting,Elevation\n" + table("{i},{1},{0},{2}"),
        '"T","Points:0","Points:1","Points:2"\n' + table("0.5,{0},{1},{2}"),
        ",x,y,z\n" + table("{i},{0},{1},{2}"),
        ",0,1,2\n" + table("{i},{0},{1},{2}"),
        "z;y;x\n" + table("{2};{1};{0};"),
        "x_m,y_m,z_m,x_ft,y_ft,z_ft\n" + table("{0},{1},{2},1,2,3"),
        "foot_x,foot_y,foot_z,x,y,z (mm)\n" + table("1,2,3,{0},{1},{2}"),
        "0,1,2\n" + rows(separator=","),
        '"x" "y" "z"\n' + table('"{i}" {0} {1} {2}'),
        "name\tnote\tx\ty\tz\n" + table("point {i}\t\t{0}\t{1}\t{2}"),
        "note,x,y,z\n" + table('"a ""b"", c",{0},{1},{2}'),
        "sep=;\nx;y;z;\n;;;\n" + table("{0};{1};{2};") + ";;;\n",
        "id,x,y,z\n" + table("{i},{0},{1},{2}") + "Total,1.5,2.5,3.5\nEnd of report\n",
        table('{0} {1} {2} "'),
        table('{0},{1},{2},12"'),
        '"An open quote\n' + table('{0},{1},{2},"pipe"'),
        table("P{i} {0} {1} {2}"),
        table("{i:.18e} {0} {1} {2}"),
        "2024 01 05\nx y z\n" + rows(),
        "Origin\n1.5,2.5,3.5\nz,y,x\n" + table("{2},{1},{0}"),
        "POSZ,POSY,POSX\n" + table("{2},{1},{0}"),
        "i,Xcoord,Ycoord,Zcoord\n" + table("0.5,{0},{1},{2}"),
        "nx,ny,nz,px,py,pz\n" + table("0,0,1,{0},{1},{2}"),
        table("{{{0}, {1}, {2}}}"),
        table("({0}, {1}, {2}),"),
        str(CLOUD.tolist()).replace("], ", "],\n "),
        '"","V1","V2","V3"\n' + table('"{i}",{0},{1},{2}'),
        "Var1,Var2,Var3,Var4\n" + table("{0},{1},{2},0.5"),
        table("{i} {0} {1} {2}"),
        table("{0} {1} {2}\t1\t2\t3"),
        table("{0:+.4E} {1:.5e} {2}"),
        rows().replace("-", "−"),
        f"150\n{rows(CLOUD[:150])}50\n{rows(CLOUD[150:])}",
        f"x y z\n{rows(CLOUD[:150])}x y z\n{rows(CLOUD[150:])}",
    ],
    ids=lambda text: text[:24],
)
def test_headers_and_extra_columns(load, text):
    shape = load(text)
    assert (shape.vertices == CLOUD).all()
    assert shape.dropped["non_finite"] == 0


@pytest.mark.parametrize(
    "header",
    [
        "X (m),Y (ft),Z (mm)",
        "X [Metres],Y [feet],Z [MM]",
        "x_m,y_ft,z_mm",
        "xPosM,yPosFt,zPosMm",
        "x/m,y/ft,z/mm",
        "Easting in meters,Northing in feet,Elevation in millimetres",
        "x,y,z\nm,ft,mm",
        "x,y,z\n(m),(ft),(mm)",
    ],
)
def test_axes_in_different_units_come_in_the_unit_of_x(load, header):
    body = "".join(f"{x},{y / 0.3048},{z * 1000}\n" for x, y, z in CLOUD)
    shape = load(f"{header}\n{body}")
    assert_allclose(shape.vertices, CLOUD)
    assert (shape.file_units, shape.cues.units) == (1, None)


@given(
    notes=st.lists(st.text('ab 1.,;"\r\n', max_size=12), min_size=1, max_size=4),
    place=st.integers(0, 3),
    separator=st.sampled_from(",;\t"),
)
@example(notes=["two\nlines", "a", "b"], place=0, separator=",")
def test_a_quoted_cell_may_hold_anything(load, notes, place, separator):
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    lines = [("long\nnote", "X\n(m)", "y", "z"), *zip(cycle(notes), *CLOUD.T.tolist())]
    writer.writerows([*point[:place], note, *point[place:]] for note, *point in lines)
    assert (load(text.getvalue()).vertices == CLOUD).all()


@pytest.mark.parametrize("missing", ["", "NaN", "-nan(ind)", "NA", "#N/A", "-inf", "1.#QNAN"])
def test_missing_values_are_dropped_and_counted(load, missing):
    shape = load(table(f"1.5,{missing},2.5,9,9\n" + "{0},{1},{2},9,9"))
    assert (shape.vertices == CLOUD).all()
    assert shape.dropped["non_finite"] == 200


@pytest.mark.parametrize("mark", [" ", "\N{NBSP}", "\N{NARROW NO-BREAK SPACE}", "'"])
@pytest.mark.parametrize("pattern", ["{};{};{}", "{}\t{}\t{}", '"{}","{}","{}"'])
def test_thousands_grouped_by_what_is_no_decimal_mark(load, mark, pattern):
    for decimals, size in [(2, 1e3), (2, 1e6), (0, 1e4)]:
        points = (CLOUD * size).round(decimals)
        cells = [[f"{v:_.{decimals}f}".replace(".", ",") for v in point] for point in points]
        text = "".join(pattern.format(*row).replace("_", mark) + "\r\n" for row in cells)
        assert_allclose(load(text, "cp1252" if mark < "ÿ" else "utf-8").vertices, points)


def test_spaces_between_whole_numbers_group_nothing(load):
    assert load("100 200 300\t1\t2\t3\n" * 9).vertices[0].tolist() == [100, 200, 300]
    assert load("1 200 300.5\n" * 9).vertices[0].tolist() == [1, 200, 300.5]


def test_whole_numbers_are_coordinates(load):
    voxels = (CLOUD * 100).astype(int)
    assert (load("".join(f"{x},{y},{z},7\n" for x, y, z in voxels)).vertices == voxels).all()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (rows(separator=",").replace(".", ","), "both separators and decimal marks"),
        ("x,y,z\n" + rows(separator=",").replace(".", ","), "both separators and decimal marks"),
        ("1,234\t987\t12\n2,500\t650\t1,001\n", "thousands separator"),
        ("1.234,5;1,5;2,5\n", "thousands separator"),
        (table("{i}7 {0} {1} {2}"), "first column may be x"),
        (table("1700000000.{i} {0} {1} {2}"), "first column may be .* a time"),
        ("lon,lat,height\n" + rows(separator=","), "not lengths"),
        ("x,y,red,green\n" + table("{0},{1},3,4"), "no columns are named x, y and z"),
        ("x,y,z,X\n" + table("{0},{1},{2},4"), "twice"),
        ("Scalar field X Y Z\n" + table("0.5 {0} {1} {2}"), "rows have 4 columns"),
        (rows() + "1.5 oops 2.5\n" + rows(), "line 201 .*oops"),
        (table('{0},{1},{2},"a\r\nb"') + "1.5,oops,2.5,c\n", "line 401 .*oops"),
        ("x,y,z\nabout 1,2,3\n" + rows(separator=","), "line 2 .*about"),
        (re.sub(r"-([\d.]+)", r"(\1)", rows(separator=",")), "numbers"),
        (re.sub(r"-([\d,]+)", r"(\1)", rows(separator=";").replace(".", ",")), "numbers"),
        ("1.5 2.5m 3.5\n" + rows(), "line 1 "),
        (rows(end="\r") + "1.5 2.", "line 201"),
        ("300\n" + rows(), "ends after 200 of 300"),
        ("ncols 3\nnrows 200\nxllcorner 0\nyllcorner 0\ncellsize 1\n" + rows(), "height raster"),
        ("north: 9\r\nsouth: 0\r\neast: 3\r\nwest: 0\r\nrows: 200\r\n" + rows(), "height raster"),
        ("DSAA\n3 200\n0 3\n0 9\n-3 3\n" + rows(), "height raster"),
        ("x,y,z\n", "no points"),
        (rows(CLOUD[:, :2]), "no rows of three"),
    ],
    ids=lambda text: text[:24],
)
def test_what_is_ambiguous_or_broken_is_named(load, text, cause):
    with pytest.raises(ReadError, match=rf"scan\.csv: .*{cause}"):
        load(text)


@given(st.lists(st.floats(-1e200, 1e200).filter(lambda v: abs(v) > 1e-200), min_size=3, max_size=3))
def test_numbers_are_read_as_python_reads_them(load, values):
    for style in ("{!r}", "{:.18e}", "{:.6f}"):
        cells = [style.format(value) for value in values]
        [point] = load("x y z\n" + " ".join(cells)).vertices
        assert point.tolist() == list(map(float, cells))
