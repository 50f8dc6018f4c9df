"""The engine's part: choosing edits, laying them out, and writing them. It knows no rule."""
