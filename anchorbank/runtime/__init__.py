"""Where and how work runs: executors, devices, compiled kernels, networks and optional parts."""
