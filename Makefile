PYTHON ?= python3.11
# Stock AllenNLP, with the torch that it pins, installs only on Python 3.10.
STOCK_PYTHON ?= python3.10
BIN := .venv/bin

.PHONY: setup test lint test-stock solver-bundle generator-bundle

setup: .venv/installed

.venv/installed: setup.cfg
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable ".[train,dev]"
	$(BIN)/pip install --quiet --no-deps allennlp==2.10.1
	touch $@

lint: setup
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

test: lint
	OMP_NUM_THREADS=1 $(BIN)/pytest --quiet

.venv-stock/installed: setup.cfg
	$(STOCK_PYTHON) -m venv .venv-stock
	.venv-stock/bin/pip install --quiet --editable ".[train]"
	touch $@

test-stock: .venv-stock/installed
	for model in solver generator; do \
		.venv-stock/bin/allennlp train fixtures/$$model/experiment.jsonnet --force -s runs/stock-$$model && \
		.venv-stock/bin/allennlp predict runs/stock-$$model/model.tar.gz fixtures/$$model/validation.jsonl \
			--silent --output-file runs/stock-$$model/predictions.jsonl && \
		test -s runs/stock-$$model/predictions.jsonl && \
		! grep '"status": "error"' runs/stock-$$model/predictions.jsonl || exit 1; \
	done
