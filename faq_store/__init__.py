"""All SQL, by feature. Functions take a connection and return typed records."""


class StoreError(Exception):
    """The message says what is wrong with the database file."""
