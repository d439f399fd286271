"""Facebook Pages and Instagram, which share the Graph API's paging, errors and rate limits."""
