"""What viewers see of the answers, and what they ask in return."""
