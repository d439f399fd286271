"""The two published methods that clipfaq grew from, for comparison with its default."""
