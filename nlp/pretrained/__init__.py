"""What the two neural models share: downloading, building into the cache, and running."""
