"""What `add` would generate, without a bank."""

from anchorbank.generators.planning import AddRequest
from anchorbank.generators.planning import plan as plan_category


def plan(name, existing=(), **options):
    return plan_category(name, name, existing, AddRequest(**options))
