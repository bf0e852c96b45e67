"""The endpoints, by audience."""
