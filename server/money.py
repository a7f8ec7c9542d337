"""What importing, searching and planning must agree on about prices."""

MAX_CENTS = 2**31 - 1  # The most that the price column holds.
DOLLARS = frozenset({"USD", "CAD", "AUD", "NZD", "SGD", "HKD", "MXN"})  # The currencies that "$" may stand for.
