"""The work on pictures: one thread, within a bounded memory."""
