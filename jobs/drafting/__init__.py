"""Help with questions that have no saved answer. Nothing here sends anything to a viewer."""
