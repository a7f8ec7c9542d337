"""Connections to MCP servers, and their tools as one catalogue."""
