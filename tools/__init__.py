"""Scripts that rebuild what is generated in a checkout."""
