"""The cross-encoder, which reads a new question and an answered one together."""
