"""Keyword streams from X. Read only: nothing is ever posted there."""
