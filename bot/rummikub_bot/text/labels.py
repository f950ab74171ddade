"""Buttons, the Play form, and the descriptions in Discord's command list."""

JOIN = "Join"
LEAVE = "Leave"
START = "Start"
ADD_COMPUTER = "Add computer"
REMOVE_COMPUTER = "Remove computer"
MY_RACK = "My rack"
PLAY = "Play"
DRAW = "Draw"
PASS = "Pass"
REFRESH = "Refresh"
SORT_BY_NUMBER = "Sort by number"
SORT_BY_COLOUR = "Sort by colour"
EDIT_MOVE = "Edit move"
HINT = "Hint"
HINT_TILES = "Which tiles?"
HINT_MOVE = "Show the move"
PLAY_HINT = "Play it"
FORFEIT = "Leave and lose"
STAY = "Stay"

FORM_TITLE = "Play tiles"
FORM_MOVE = "Your move"
FORM_HELP = "Name new sets, or list tiles to add. Put commas between them."
FORM_EXAMPLE = "r3-5, kbo7, r9 to 2"

COMMANDS = {
    "rummikub": "Play Rummikub in this channel",
    "new": "Open a table in this channel",
    "join": "Take a seat at this channel's table",
    "start": "Deal the tiles (host only)",
    "leave": "Give up your seat",
    "end": "Stop this channel's game (host or moderator)",
    "rules": "Show this table's rules",
    "help": "Learn how to type a move",
    "hint": "Get a hint, a step at a time (assisted tables only)",
    "meld": "Play tiles and end your turn",
    "draw": "Draw a tile and end your turn, or pass if the pool is empty",
    "rack": "See your tiles, privately",
    "table": "See the board, privately",
}
MOVE_OPTION = "Sets to make or tiles to add, like: r3-5, kbo7, r9 to 2"
RULES_OPTION = "How jokers on the table work (default: classic)"
RULE_SETS = {
    "classic": "classic: a joker's set can't be broken up",
    "modern": "modern: a joker's set can be rearranged",
}
COMPUTERS_OPTION = "Start at once against this many computer players"
LEVEL_OPTION = "How well the computers play (default: normal)"
LEVELS = {
    "easy": "easy: never rearranges the table",
    "normal": "normal: plays all it can, every turn",
    "hard": "hard: holds tiles back, then goes out",
}
ASSIST_OPTION = "Hints, and the bot rearranges for you (default: only when you play computers alone)"
