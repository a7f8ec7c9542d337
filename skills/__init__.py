"""The event skills, one folder each. They are data: the server publishes them over MCP."""
