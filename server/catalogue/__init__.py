"""The events database as one viewer sees it at one moment."""

from .catalogue import Catalogue, open_catalogue

__all__ = ["Catalogue", "open_catalogue"]
