# make extract                      the bundled samples
# make extract CORPUS="path ..."    your corpora, each into outputs/NAME; OPTIONS="--style sister"

PYTHON ?= python3
CORPUS ?= samples/english.mrg samples/french.xml samples/german.xml
OPTIONS ?=
# Real treebanks, for benchmarks and for the tests that can use them.
TREEGRAFT_CORPORA ?= ../shared/corpora

VENV := .venv
BIN := $(VENV)/bin

.PHONY: extract test lint conformance bench bench-roles bench-reading model

# CORPUS reaches Python as it was typed: neither make nor the shell interprets a file's name.
unexport CORPUS
extract: export CORPUS_AS_TYPED := $(value CORPUS)
extract: $(VENV)/has-core
	@$(BIN)/python -P -m treegraft.cli.make "$$CORPUS_AS_TYPED" --each --if-changed --out outputs $(OPTIONS)

# One worker for each core. The tests of a file stay together, because they share trained models.
test: $(VENV)/has-test
	$(BIN)/pytest --numprocesses logical --maxprocesses 8 --dist loadfile

lint: $(VENV)/has-lint $(VENV)/has-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# Compares `treegraft evalb` with the C program, which it downloads and compiles.
conformance: $(VENV)/has-test
	$(BIN)/pytest tests/conformance

bench: $(VENV)/has-core
	$(BIN)/python bench/speed.py $(TREEGRAFT_CORPORA) $(TREEGRAFT_CORPORA)/../tools/nltk_read.py

# Trains outputs/roles-model, unless it is there.
bench-roles: $(VENV)/has-parse $(VENV)/has-plot
	$(BIN)/python bench/roles.py $(TREEGRAFT_CORPORA) --model outputs/roles-model --part test --plot outputs/roles.svg

bench-reading: $(VENV)/has-test
	$(BIN)/python bench/reading.py $(TREEGRAFT_CORPORA)

# Trains the bundled English model again. The same trees and code give the same bytes.
model: $(VENV)/has-core
	$(BIN)/python -m treegraft.parsing.english.build $(TREEGRAFT_CORPORA)/masc

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

$(VENV)/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".$(if $(filter core,$*),,[$*])"
	@touch $@
