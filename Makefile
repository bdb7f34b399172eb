PYTHON ?= python3.11
# Stock AllenNLP, with the torch that it pins, installs only on Python 3.10.
STOCK_PYTHON ?= python3.10
BIN := .venv/bin

.PHONY: setup test lint test-stock solver-bundle generator-bundle tables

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
	OMP_NUM_THREADS=1 $(BIN)/pytest --quiet --numprocesses 2 --dist loadfile --force-short-summary

# $(call train,CONFIG,FOLDER) goes on from the folder's checkpoint, if it has one.
train = OMP_NUM_THREADS=1 $(BIN)/allennlp train $(1) -s $(2) $(if $(wildcard $(2)/training_state_*),--recover,--force)
average = mkdir -p $(@D) && $(BIN)/mwp average $^ --output $@ --overwrite

# The bundles in the package. Both need the data sets; see docs/model_card.md.
BUNDLED := mwp_allennlp/runtime/bundled
# None of these chose a model or a setting.
CALIBRATION := asdiv:calibration openstax:calibration gsm8k:validation umwp:validation \
	$(addprefix training_data/written/,calibration.jsonl unanswerable.jsonl)
STAGES := training_configs/solver/bundled

# The first stage starts from the solver of release 0.1.
runs/released/model.tar.gz: | setup
	mkdir -p $(@D) && git show cff0452:$(BUNDLED)/solver.mwp > $(@D)/solver.mwp
	$(BIN)/mwp archive $(@D)/solver.mwp --output $@

runs/broad/model.tar.gz: runs/released/model.tar.gz
	$(call train,$(STAGES)/broad.jsonnet,$(@D))

runs/varied/model.tar.gz: runs/broad/model.tar.gz
	$(call train,$(STAGES)/varied.jsonnet,$(@D))

runs/stories/model.tar.gz: runs/varied/model.tar.gz
	$(call train,$(STAGES)/stories.jsonnet,$(@D))

runs/long/model.tar.gz: runs/stories/model.tar.gz
	$(call train,$(STAGES)/long.jsonnet,$(@D))

runs/written/model.tar.gz: runs/long/model.tar.gz
	$(call train,$(STAGES)/written.jsonnet,$(@D))

runs/verified/model.tar.gz: runs/written/model.tar.gz
	$(call train,$(STAGES)/verified.jsonnet,$(@D))

# The stages above gave the solver that was bundled at this commit, and the rest start from it.
runs/earlier/model.tar.gz: | setup
	mkdir -p $(@D) && git show 2ee1274:$(BUNDLED)/solver.mwp > $(@D)/solver.mwp
	$(BIN)/mwp archive $(@D)/solver.mwp --output $@

runs/aimed/model.tar.gz: runs/earlier/model.tar.gz
	$(call train,$(STAGES)/aimed.jsonnet,$(@D))

runs/averaged/model.tar.gz: runs/earlier/model.tar.gz runs/aimed/model.tar.gz
	$(average)

runs/balanced/model.tar.gz: runs/averaged/model.tar.gz
	$(call train,$(STAGES)/balanced.jsonnet,$(@D))

runs/bundled-solver/model.tar.gz: runs/averaged/model.tar.gz runs/balanced/model.tar.gz
	$(average)

solver-bundle: runs/bundled-solver/model.tar.gz
	$(BIN)/mwp export $< --held-out $(CALIBRATION) --precision 0.96 --output $(BUNDLED)/solver.mwp --overwrite

runs/bundled-generator/model.tar.gz: | setup
	$(call train,training_configs/generator/bundled.jsonnet,$(@D))

generator-bundle: runs/bundled-generator/model.tar.gz
	$(BIN)/mwp export $< --output $(BUNDLED)/generator.mwp --overwrite

# Every run behind docs/results.md that has no result file yet, then the tables. It goes on where it was stopped.
RESULTS := benchmarks/results
CROSS_VALIDATE := $(BIN)/mwp cross-validate --results $(RESULTS)
SOLVER := training_configs/solver
# For the transformer's folds: faster on a processor that has it, and far slower on others.
BFLOAT16 ?= false
LADDER := iterative regularized forms equations slots no_pretraining no_grammar
SOLVER_RUNS := $(addprefix numword_linear/,$(LADDER)) $(addprefix numword/,$(LADDER)) \
	$(addprefix numword_linear/,paper_decoder paper_decoder_regularized) \
	$(addsuffix /transformer,numword numword_grouped alg514 draw1k mawps) \
	$(addprefix dolphin18k_equations/,iterative equations)
GENERATOR_RUNS := magnet knn no_entity_loss topic2math equ2math

tables: $(SOLVER_RUNS:%=$(RESULTS)/%.jsonl) $(GENERATOR_RUNS:%=$(RESULTS)/generator/%.json)
	$(BIN)/mwp report --results $(RESULTS) --update docs/results.md --plot docs/images/relabeling.png --overwrite

$(RESULTS)/%.jsonl: | setup
	$(CROSS_VALIDATE) $(SOLVER)/$(*F).jsonnet --data $(*D) $(if $(findstring dolphin,$*),--folds 0)

$(RESULTS)/%/no_grammar.jsonl: | setup
	$(CROSS_VALIDATE) $(SOLVER)/no_grammar.jsonnet --data $* --models-from $(SOLVER)/iterative.jsonnet

# The first stage is no prerequisite, or it would be trained even when every result is there.
$(RESULTS)/%/transformer.jsonl: | setup
	$(MAKE) runs/synthetic/model.tar.gz
	$(CROSS_VALIDATE) $(SOLVER)/staged/transformer.jsonnet --data $* \
		--changes '{transformer+: {bfloat16: $(BFLOAT16)}}'

runs/synthetic/model.tar.gz: | setup
	$(call train,$(SOLVER)/staged/synthetic.jsonnet,$(@D))

$(RESULTS)/generator/%.json: | setup
	$(call train,training_configs/generator/$*.jsonnet,runs/$*)
	$(BIN)/allennlp evaluate runs/$*/model.tar.gz dolphin18k_equations:test --output-file $@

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
