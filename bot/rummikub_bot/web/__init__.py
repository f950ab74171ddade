"""The browser's table: a front end beside chat, which serves a page and one socket for each that is open."""
