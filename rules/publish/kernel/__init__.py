"""The kernel of the static site. It runs in Pyodide, in a worker, and imports nothing of ours."""
