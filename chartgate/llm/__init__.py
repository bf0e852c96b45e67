"""Language models: prompts, providers, the judge and recorded runs."""
