PYTHON ?= python3
HOST ?= 127.0.0.1
PORT ?= 8000

# The tests start hundreds of processes, and each would compile the whole project again.
unexport PYTHONDONTWRITEBYTECODE

BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python
COMPILE := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --no-header
EMBEDDED_PYTEST := env -u DATABASE_URL -u REDIS_URL $(BIN)/pytest
ON_EVERY_CORE := --numprocesses auto --dist worksteal
DJHTML := $(BIN)/djhtml --tabwidth 2 $(wildcard */jinja2)
QUICK := not (browser or stack or slow or linters)

.PHONY: run stack test test-browsers test-services test-stack test-install mutants bench lint format pins vendor

run: .venv/.run
	$(BIN)/cribbage serve --host $(HOST) --port $(PORT)

stack: .venv/.run
	@$(BIN)/python -m config.stack --port $(PORT)

test: .venv/.dev
	$(EMBEDDED_PYTEST) $(ON_EVERY_CORE) -m "$(QUICK)" $(ARGS)

# They spend half their time waiting, so three share two cores. A file's tests stay together,
# because they share a browser and often a server.
test-browsers: .venv/.dev
	$(EMBEDDED_PYTEST) --numprocesses 3 --dist loadfile --no-loadscope-reorder -m browser $(ARGS)

# The tests that use the database, again on PostgreSQL and Redis.
test-services: .venv/.dev
	$(BIN)/python -m config.stack -- $(BIN)/pytest $(ON_EVERY_CORE) \
		-m "django_db and not sqlite_only and $(QUICK)" $(ARGS)

test-stack: .venv/.dev
	$(BIN)/python -m config.stack -- $(BIN)/pytest -m stack $(ARGS)

test-install: .venv/.dev
	$(BIN)/pytest $(ON_EVERY_CORE) -m slow $(ARGS)

mutants: .venv/.dev
	$(BIN)/python tools/mutants.py $(ARGS)

bench: .venv/.dev
	$(BIN)/python -m benchmarks $(ARGS)

lint: export CRIBBAGE_DATA_DIR = .venv/lint-data
lint: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff check --preview --select PLC2701 # importing a private name
	$(BIN)/ruff format --check
	$(DJHTML) --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/cribbage makemigrations --check --dry-run
	npx biome ci --error-on-warnings
	npx tsc
	npx eslint static/js
	npx stylelint 'static/css/*.css'
	$(BIN)/pytest --quiet -m linters

format: .venv/.dev node_modules/.package-lock.json
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	$(DJHTML)
	npx biome check --write

pins: .venv/.dev
	$(COMPILE) $(ARGS) pyproject.toml requirements/build.in -o requirements/run.txt
	$(COMPILE) $(ARGS) requirements/dev.in -o requirements/dev.txt

vendor: .venv/.run node_modules/.package-lock.json
	cp node_modules/idiomorph/dist/idiomorph.esm.js static/vendor/idiomorph.js
	cp node_modules/idiomorph/dist/idiomorph.d.ts static/vendor/idiomorph.d.ts
	cp node_modules/idiomorph/LICENSE static/vendor/idiomorph.LICENSE.txt
	cp node_modules/js-sha256/build/sha256.min.mjs static/vendor/sha256.js
	cp node_modules/js-sha256/LICENSE.txt static/vendor/sha256.LICENSE.txt
	node tools/courts.js
	cp node_modules/@letele/playing-cards/LICENSE static/vendor/courts/LICENSE.txt
	rm -rf offline/runtime/pyodide offline/runtime/*.whl
	mkdir offline/runtime/pyodide
	cp node_modules/pyodide/python_stdlib.zip offline/runtime/pyodide/
	for file in pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm pyodide-lock.json; do \
		gzip -9n <node_modules/pyodide/$$file >offline/runtime/pyodide/$$file.gz; done
	$(BIN)/pip download --quiet --no-deps --only-binary :all: --python-version 3.14 \
		--platform pyemscripten_2026_0_wasm32 -r requirements/offline.txt -d offline/runtime

.venv/.run: requirements/run.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Fifteen Two needs Python 3.11 or later. Name one with: make PYTHON=python3.12")'
	@echo "Installing into .venv."
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip --disable-pip-version-check --quiet install $$(grep '^uv==' requirements/dev.txt)
	$(INSTALL) -r requirements/run.txt
	$(INSTALL) --no-deps --no-build-isolation --editable .
	@touch $@

.venv/.dev: .venv/.run requirements/dev.txt
	$(INSTALL) -r requirements/dev.txt
	@touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
