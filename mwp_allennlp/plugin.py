"""Imports every class that is registered with AllenNLP."""

import mwp_allennlp.callbacks.checkpointer
import mwp_allennlp.callbacks.iterative_labeling
import mwp_allennlp.callbacks.loss_only_validation
import mwp_allennlp.callbacks.periodic_validation
import mwp_allennlp.dataset_readers.pool_reader
import mwp_allennlp.dataset_readers.story_reader
import mwp_allennlp.models.knn_generator
import mwp_allennlp.models.magnet
import mwp_allennlp.modules.grown_initializer
import mwp_allennlp.modules.transformer_embedder
import mwp_allennlp.predictors.generator_predictor
import mwp_allennlp.predictors.row_evaluator
import mwp_allennlp.predictors.solver_predictor
import mwp_allennlp.predictors.topics_predictor  # noqa: F401
