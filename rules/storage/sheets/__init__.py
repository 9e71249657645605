"""The reader's own enemies, luck entries and cards, to and from a spreadsheet."""
