"""Example shapes from a name. `planning.plan` is the way in."""
