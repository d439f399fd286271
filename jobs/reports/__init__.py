"""Exports, digests and figures."""
