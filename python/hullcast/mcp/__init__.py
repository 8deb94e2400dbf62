"""An MCP server, through which an assistant plays. docs/mcp.md describes it."""
