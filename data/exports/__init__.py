"""Read the listening exports and lists that people bring."""
