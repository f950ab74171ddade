"""What a page shows besides tiles: menus, lists and questions. `page/types.js` describes a card and its buttons."""
