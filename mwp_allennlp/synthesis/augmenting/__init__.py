"""The steps that `synthesis.augmentation` chooses from, and what they work on."""
