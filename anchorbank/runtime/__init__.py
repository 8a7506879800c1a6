"""Where and how work runs: the executor, devices, compiled code, extras and plug-ins."""
