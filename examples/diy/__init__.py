"""A home-project planner: a small MCP server, and the skill that puts Usher in front of it."""
