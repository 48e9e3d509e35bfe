"""Artist names as people type them."""
