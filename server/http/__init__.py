"""Serving over streamable HTTP, as an OAuth resource server."""
