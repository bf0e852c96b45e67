"""The lexicon, the learned scorer, and the choice between rival values."""
