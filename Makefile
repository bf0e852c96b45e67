PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint model

demo: .venv/core
	$(BIN)/chartgate extract examples/first.txt --demo-gate --format table

test: .venv/test
	$(BIN)/pytest -n 2 --dist loadfile

lint: .venv/test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

model: .venv/core
	$(BIN)/python examples/rebuild.py

.venv/core: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/test: .venv/core
	$(BIN)/pip install --quiet --editable '.[test,service,cluster,parquet]'
	touch $@
