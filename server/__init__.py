"""The MCP server: typed, read-only tools over an events database."""
