// Equ2Math: from the equation template alone.
(import 'no_entity_loss.jsonnet') + { model+: { use_topics: false } }
