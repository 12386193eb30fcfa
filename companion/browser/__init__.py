"""The core in a web worker, under Pyodide: tables on the device, and provisional results for a server's table."""
