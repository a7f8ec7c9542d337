"""Bring listings into Usher's own database: readers yield records, and one writer stores them."""
