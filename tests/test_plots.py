"""The sheet of pictures that `show` saves."""

import pytest
from matplotlib.image import imread

from anchorbank.errors import UsageError, WriteError
from anchorbank.plots import save_sheet
from tests.helpers.small_recipes import CUBE, cloud


def test_a_sheet_keeps_captions_as_text(tmp_path):
    captions = [r"$\nonsense{$", "a\x1b[0m" + "b" * 500, *"cdefgh"]
    save_sheet([cloud(CUBE, count=500)] * 8, captions, tmp_path / "sheet.PNG")
    picture = imread(tmp_path / "sheet.PNG")
    assert picture.shape[:2] == (560, 1680)
    blue = picture[..., 2] > picture[..., 0] + 0.1
    assert blue.reshape(2, 280, 7, 240).any(axis=(1, 3)).sum() == 8


@pytest.mark.parametrize(
    ("name", "error"), [("sheet.txt", UsageError), ("missing/sheet.png", WriteError)]
)
def test_a_sheet_that_cannot_be_saved(tmp_path, name, error):
    with pytest.raises(error, match=name):
        save_sheet([cloud(CUBE, count=50)], ["cube"], tmp_path / name)
    assert not list(tmp_path.iterdir())
