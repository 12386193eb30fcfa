"""The two implementations of `journal.store.Store`: in SQL for a server, and in memory."""
