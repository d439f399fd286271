"""All that knows a platform's name, sign-in, paging or quota, behind one protocol."""
