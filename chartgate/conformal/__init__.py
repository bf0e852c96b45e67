"""Risk control, monitoring and choosing what to label. Plain arrays in and out."""
