"""Lesson plans of one page. Their figures are worked out from the usual rules."""
