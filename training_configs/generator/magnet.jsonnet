// MAGNET, narrow enough to train on two cores, and copying its topic words and numbers.
import '../lib/generator.libsonnet'
