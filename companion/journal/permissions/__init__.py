"""What a seat may do: by its role, by what an action's effects touch, and by whose part of a contest it changes."""

from companion.journal.permissions.roles import ForbiddenError, check_role, refuse_displays

__all__ = ["ForbiddenError", "check_role", "refuse_displays"]
