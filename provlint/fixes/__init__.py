"""Fixes as text edits. `rewriting` applies them; the other folders build them, with the helpers here."""
