"""The answered questions for viewers: as Markdown, or as one self-contained web page."""
