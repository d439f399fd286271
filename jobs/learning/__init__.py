"""Corrections, retraining and evaluation."""
