"""The events database as one viewer sees it at one moment."""

from .catalogue import Catalogue, Viewer, open_catalogue

__all__ = ["Catalogue", "Viewer", "open_catalogue"]
