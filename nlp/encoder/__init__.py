"""The bi-encoder, which gives each text a vector."""
