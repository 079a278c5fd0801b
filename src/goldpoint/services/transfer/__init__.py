"""Match files and backups, in and out."""
