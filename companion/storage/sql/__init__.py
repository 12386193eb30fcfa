"""The store on SQLite or PostgreSQL, with its migrations and backups."""
