"""Python imports this from PYTHONPATH. Where a command sets its own, a .pth file imports the hook."""

import runproof_hook  # noqa: F401
