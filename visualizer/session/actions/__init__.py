"""What the user can ask for: the table of commands, the menus, opening and saving."""
