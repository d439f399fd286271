"""The one way out: gather the facts, decide the next step, apply one transition."""
