"""The tables and figures of both papers, each as a command."""
