"""Each of these turns part of the outside world into plain comments."""
