"""A search recorded a slice at a time, so that any moment of it can be looked up."""
