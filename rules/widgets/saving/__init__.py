"""Keeping what panels hold in the browser's store, and sharing it by link."""
