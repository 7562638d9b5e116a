"""HTTP and WebSocket, and the page.

`api` holds the public routes, `page_api` those that only the page uses, and `plumbing` what every
request passes through. `app.py` puts them together, and `schema.py` describes them.
"""
