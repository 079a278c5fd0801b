"""What backups and imported matches need."""
