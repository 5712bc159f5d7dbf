"""The window around the pages: its menus, its dialogs and its life."""
