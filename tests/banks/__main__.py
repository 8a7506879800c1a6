"""`python -m tests.banks` saves a small bank of the current format, for later releases to open."""

from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from anchorbank import Bank
from anchorbank.recipes import library, sample
from anchorbank.store.schema import FORMAT

path = Path(__file__).resolve().with_name(f"{FORMAT}.db")
if path.exists():
    raise SystemExit(f"{path.name} exists, and the bank of a released format must stay as it is")

with TemporaryDirectory() as folder, chdir(folder), Bank(path) as bank:
    bank.add("bottle", 3, generators="recipe")
    bank.remove_anchor(3)
    bank.add("table", 1, generators="recipe")
    np.save("table.npy", sample(library.find("table"), 100, 512))
    bank.add_examples("table", "table.npy")
    bank.rename("table", "My Table")
