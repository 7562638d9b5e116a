"""HTTP and WebSocket, and the page."""
