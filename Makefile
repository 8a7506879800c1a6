PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# An exact release lets pip take a CPU build where one is offered, and not gigabytes of CUDA.
TORCH := torch==2.13.0

.PHONY: demo test test-heavy lint types benchmarks docs recipes

demo: $(VENV)/base.installed
	@$(BIN)/anchorbank demo
	@echo "To put anchorbank on your PATH: . $(BIN)/activate"

# Each core has a worker already, and the programs that tests start need not all compile the source.
test: export OMP_NUM_THREADS = 1
test: export PYTHONDONTWRITEBYTECODE =
test: $(VENV)/test.installed
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile -m "not heavy"

test-heavy: $(VENV)/dev.installed
	$(BIN)/pytest -m heavy

lint: $(VENV)/dev.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check

# mypy cannot follow setuptools' package-dir, so links show it the installed layout.
types: $(VENV)/dev.installed
	mkdir -p build/layout/anchorbank
	ln -sf ../../../cli ../../../data ../../../migrations build/layout/anchorbank/
	$(BIN)/mypy

benchmarks: $(VENV)/benchmarks.installed
	$(BIN)/python -m benchmarks

docs: $(VENV)/base.installed
	$(BIN)/python -m tests.helpers.command_reference

recipes: $(VENV)/base.installed
	$(BIN)/python -m tests.helpers.recipe_index

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/base.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable .
	touch $@

$(VENV)/%.installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --editable ".[$*]" $(TORCH)
	touch $@
