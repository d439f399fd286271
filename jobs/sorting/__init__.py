"""Labelling comments, grouping their questions and finding each its answer."""
