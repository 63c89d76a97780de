"""Commands, fields, menus and dialogs, as state. They know nothing of searching."""
