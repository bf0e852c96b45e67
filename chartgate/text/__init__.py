"""The normalised view of a dictation, which maps back to its original offsets."""
