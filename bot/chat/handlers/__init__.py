"""Each handler parses, calls one operation, and renders. What only reads is in screens/."""
