"""Records in, screens out."""
