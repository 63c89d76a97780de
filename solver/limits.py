"""When a search gives up."""

STEP_LIMIT = 20_000_000
# A search that keeps most of what it tries would pass 1 GB long before the step limit.
# This counts each pad reached, and once more each pad that waits in the frontier.
PAD_LIMIT = 2_250_000


def limit_met(steps: int, step_limit: int = STEP_LIMIT) -> str:
    """Which limit stopped a search after `steps` steps, as a clause."""
    if steps >= step_limit:
        return f"it met the limit of {step_limit:,} steps"
    return f"it met the limit of {PAD_LIMIT:,} pads in memory"
