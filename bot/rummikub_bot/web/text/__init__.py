"""What the page says about the game, as plain text. The page never reads any of it as markup."""
