"""The HTTP APIs and MCP servers that a pack's tools are on."""
