// Topic2Math: from the topic words alone.
(import 'no_entity_loss.jsonnet') + { model+: { use_equation: false } }
