"""The tracker over HTTP. It keeps no conversation: callers pass `previous_state`."""
