"""From an offered answer to a reply on YouTube, exactly once."""
