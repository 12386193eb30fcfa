"""Checks what is sent against the shapes that the rules declare, with marshmallow."""
