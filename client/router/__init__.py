"""Decides which skill, and so which tools, a message needs."""
