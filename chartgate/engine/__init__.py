"""The pipeline, fitting, model folders and batches."""
