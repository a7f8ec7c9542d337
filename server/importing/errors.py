"""Why a source cannot be imported."""


class ListingError(Exception):
    """The message follows the source's name: "events.csv: it is empty."."""


class NotAListingError(ListingError):
    """Nothing in the file looks like events, which is no fault in one that merely shares their folder."""
