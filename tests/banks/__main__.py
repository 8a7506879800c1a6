"""`python -m tests.banks FOLDER` saves two small banks of this format, for later releases to open.

A library records absolute paths, so the new FOLDER for its files should have a plain one.
"""

import shutil
import sys
from contextlib import chdir
from pathlib import Path

import numpy as np

from anchorbank import Bank
from anchorbank.methods import terms
from anchorbank.recipes import library, sample
from anchorbank.store.schema import FORMAT
from tests.helpers.bank_files import write_library
from tests.helpers.solids import solid
from tests.helpers.tiny_siglip import save_tiny_siglip

here, folder = Path(__file__).resolve().parent, Path(sys.argv[1])
plain, with_library = here / f"{FORMAT}.db", here / f"library-{FORMAT}.db"
if plain.exists() or with_library.exists():
    raise SystemExit(f"a bank of format {FORMAT} exists, and must stay as it is once released")

folder.mkdir()
with chdir(folder):
    with Bank(plain) as bank:
        bank.add("bottle", 3, generators="recipe")
        bank.remove_anchor(3)
        bank.add("table", 1, generators="recipe")
        np.save("table.npy", sample(library.find("table"), 100, 512))
        bank.add_examples("table", "table.npy")
        bank.rename("table", "My Table")

    few = terms.reference_names()[:10]  # All their vectors would be most of the file.
    terms.reference_names = lambda: few
    with Bank(with_library, words_model=save_tiny_siglip(folder / "siglip")) as bank:
        bank.add_examples("stick", solid("rod", 9, 200))
        bank.add("zzyzx", generators="words")
        bank.index(write_library("lib"), words=True)
        bank.tag("lib/final/key.npy", "master key")
        bank.tag("lib/kit.zip#plate.npy", "lid")
        np.save("secret plans.npy", solid("ball", 77, 2048))
        bank.index("secret plans.npy", words=True)
        bank.forget("secret plans.npy")
shutil.rmtree(folder)
