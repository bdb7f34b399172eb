// What the stages of the solver in the package share. Each gives `start`, `seed`, `weights` and its schedule,
// and `labeler` if it draws from a relabelled source. See docs/model_card.md.
local fitted(name) = ['%s:train' % name, '%s:validation' % name];
local written(files) = ['training_data/written/%s.jsonl' % name for name in files];

local sources(labeler) = {
  algebra: { kinds: ['algebra'], rewrite_share: 0.3 },
  stories: { kinds: ['stories'], rewrite_share: 0.3 },
  themed: { kinds: ['themed'], rewrite_share: 0.2 },
  worlds: { kinds: ['worlds'], rewrite_share: 0.2 },
  school: { kinds: ['school'], rewrite_share: 0.2 },
  restated: { kinds: ['restated'], rewrite_share: 0.3 },
  skills: { skills: true, rewrite_share: 0.3 },
  written: { paths: written(['train_*']) },
  worksheet: { paths: written(['worksheet_*']), rewrite_share: 0.6 },
  textbook: { paths: written(['textbook_*']), rewrite_share: 0.5 },
  twins: { paths: written(['twins_*']), rewrite_share: 0.45 },
  chains: { paths: written(['chains_*']), rewrite_share: 0.4 },
  graded: { paths: written(['middle_*', 'mixed_*']), rewrite_share: 0.4 },
  applications: { paths: written(['algebra_*']), rewrite_share: 0.4 },
  missed: { paths: written(['missed_*']), rewrite_share: 0.4 },
  aimed: { paths: written(['aimed_*']), rewrite_share: 0.4 },
  refusals: { paths: written(['refusals']), rewrite_share: 0.5 },
  umwp: { paths: ['umwp:train'], max_tokens: 70, max_cost: 4.2, rewrite_share: 0.1 },
  mawps: { paths: fitted('mawps'), max_cost: 4 },
  paramawps: { paths: ['paramawps'], max_cost: 4, rewrite_share: 0.3 },
  draw1k: { paths: ['draw1k:train'], max_cost: 5, open_questions: true },
  alg514: { paths: fitted('alg514'), max_cost: 5, open_questions: true },
  numword: { paths: fitted('numword'), max_cost: 2.5 },
  dolphin18k: { paths: fitted('dolphin18k_equations'), max_cost: 3, max_tokens: 70, open_questions: true },
  gsm8k: { paths: fitted('gsm8k'), max_cost: 5.5, max_tokens: 85, rewrite_share: 0.1 },
  gsm8k_train: self.gsm8k { paths: ['gsm8k:train'] },
  math23k: { paths: ['math23k_en'], max_cost: 3.7, max_tokens: 70, rewrite_share: 0.1 },
  tinygsm: { paths: ['tinygsm'], max_cost: 4.2, max_tokens: 75, rewrite_share: 0.1 },
  mathqa: { paths: ['mathqa'], max_cost: 2.7, max_tokens: 60, rewrite_share: 0 },
  mathcamps: { paths: ['mathcamps'], max_cost: 4.2, max_tokens: 75, rewrite_share: 0.1 },
  dmath: { paths: ['dmath'], max_cost: 4.2, rewrite_share: 0.3 },
  // Dolphin18K whole, since a row with only an answer can now get a label.
  dolphin18k_relabelled: self.dolphin18k { paths: fitted('dolphin18k'), relabel_with: labeler },
  gsm8k_relabelled: self.gsm8k_train { relabel_with: labeler },
  math23k_relabelled: self.math23k { relabel_with: labeler },
  mathqa_relabelled: self.mathqa { relabel_with: labeler },
};

(import '../solver/transformer.jsonnet') + (import 'pool.libsonnet') {
  language: 'school',
  indexer+: { cues: true },
  transformer+: { cues: true },
  dataset_reader+: {
    language: 'school',
    sources: [sources($.labeler)[name] { weight: $.weights[name] } for name in std.objectFields($.weights)],
    held_out: ['svamp', 'asdiv:validation', 'openstax:validation', 'openstax:test', 'umwp:validation', 'draw1k:validation']
              + written(['validation', 'calibration', 'unanswerable'])
              + ['%s:test' % name for name in ['mawps', 'draw1k', 'alg514', 'numword', 'dolphin18k', 'gsm8k']],
    refusal_share: 0.03,
  },
  train_data_path: $.seed,
  // Each stage ends with its last weights. The exported bundle is what gets measured.
  validation_data_path:: null,
  validation_dataset_reader+: { language: 'school' },
  validation_data_loader:: null,
  datasets_for_vocab_creation:: null,

  // Batches of equal cost, so that neither process waits for the other.
  distributed: { cuda_devices: [-1, -1] },
  data_loader: {
    batch_sampler: { type: 'max_tokens_sampler', max_tokens: 800, sorting_keys: ['tokens'], padding_noise: 0.03 },
    batches_per_epoch: 200,
    max_instances_in_memory: 1000,
  },
  model+: {
    name_unknowns: true,
    search+: { beam_size: 5 },
    // The piece embeddings are never trained, and a bundle has them rounded.
    initializer: { regexes: [['^(?!.*word_embeddings)', { type: 'mwp_grown', archive_file: $.start }]] },
  },
  trainer+: {
    cuda_device:: null,
    callbacks: [],
    optimizer+: { lr: 0.001, parameter_groups: [[['\\.transformer\\.'], { lr: 0.00016, fused: true }]] },
  },
}
