"""Read single values as people write them: dates, time zones, places, prices and text."""
