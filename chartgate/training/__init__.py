"""Fine-tuning a private extractor in two phases."""
