"""Clients of outside music services."""
