"""The HTTP service, its store and the review page."""
