"""Clinical patterns, the context layer, and binding findings to a flowsheet."""
