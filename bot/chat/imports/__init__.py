"""Bring a taste in from a file, a list or a service, and take it out again."""
