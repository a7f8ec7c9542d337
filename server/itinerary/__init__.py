"""Checking a choice of events against what was asked, and adding it up."""
