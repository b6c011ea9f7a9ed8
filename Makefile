PYTHON ?= python3
UV ?= uv
BIN := .venv/bin
LOCK := $(UV) pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate pyproject.toml

# uv compiles nothing as it installs, so without a cache each start would compile litellm again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint lock

run: .venv/requirements.installed
	@exec $(BIN)/python bot.py $(ARGS)

# Each worker loads litellm and aiogram, so more than four only cost memory.
test: .venv/requirements-dev.installed
	@$(BIN)/python -m pytest -q -rfEs -n auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: .venv/requirements-dev.installed
	@$(BIN)/ruff check .
	@$(BIN)/ruff format --check .
	@$(BIN)/mypy
	@$(BIN)/lint-imports

# Keeps the pins that still fit; `make lock ARGS=--upgrade` moves them.
# The second file is held to the first, so that what runs is what was tested.
lock:
	$(LOCK) --extra dev --output-file requirements-dev.txt $(ARGS)
	$(LOCK) --constraint requirements-dev.txt --output-file requirements.txt

# Progress goes to standard error, so that what a command prints can be piped.
.venv/%.installed: %.txt | $(BIN)/python
	@if command -v $(UV) >/dev/null; then \
		echo "Installing $< into .venv with uv." >&2; \
		$(UV) pip install --python $(BIN)/python --requirement $< </dev/null >&2; \
	else \
		echo "Installing $< into .venv. The first time takes a minute or two; with uv, seconds." >&2; \
		$(BIN)/python -m pip install --disable-pip-version-check --requirement $< </dev/null >&2; \
	fi
	@touch $@

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null || { \
		echo "duebot needs Python 3.11 or newer, and $(PYTHON) is $$($(PYTHON) --version 2>/dev/null || echo missing)." >&2; \
		echo "Install one, then name it: make $(MAKECMDGOALS) PYTHON=python3.11" >&2; exit 1; }
	@echo "Making .venv." >&2
	@$(PYTHON) -m venv .venv </dev/null
