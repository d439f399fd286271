"""Backups and health checks."""
