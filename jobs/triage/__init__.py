"""What is no question but matters: mistakes, requests, spam, and helpers' proposals."""
