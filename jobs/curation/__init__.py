"""What the owner does to answers, groups and labels."""
