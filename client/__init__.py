"""The router client: answers questions from any MCP server, with as little model as it can."""
