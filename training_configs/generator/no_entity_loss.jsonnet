// MAGNET without the entity-enforced loss.
(import 'magnet.jsonnet') + { model+: { entity_weight: 0 } }
