"""A fictional catalogue, always dated around today."""
