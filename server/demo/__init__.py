"""A fictional catalogue, always dated around today."""

SAMPLE_USERS = ("demo", "maya", "luis", "freya")
