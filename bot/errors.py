"""Failures that a person can mend. The command line shows them as one line, with no traceback."""


class WorkError(Exception):
    """The work failed (exit status 1)."""


class CallError(WorkError):
    """The call or a setting was wrong (exit status 2)."""
