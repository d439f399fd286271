"""Getting comments in, keeping them current, and letting them go."""
