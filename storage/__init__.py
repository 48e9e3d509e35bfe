"""Everything kept on disk: the database and model snapshots."""
