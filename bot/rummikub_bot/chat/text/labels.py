"""Buttons, the Play form, and the descriptions in Discord's command list."""

from ...language import Phrase

# Translators: everything from labels.py down to "Last month" is a button or a menu's title. Up to five buttons share
# a phone's width, so prefer one short word.
JOIN = Phrase("Join")
LEAVE = Phrase("Leave")
START = Phrase("Start")
ADD_COMPUTER = Phrase("Add computer")
REMOVE_COMPUTER = Phrase("Remove computer")
# Translators: opens the table in a browser.
OPEN_TABLE = Phrase("Open table")
NEW_LINK = Phrase("New link")
MY_RACK = Phrase("My rack")
# Translators: put tiles down.
PLAY = Phrase("Play")
# Translators: take a tile from the pool.
DRAW = Phrase("Draw")
PASS = Phrase("Pass")
REFRESH = Phrase("Refresh")
SORT = Phrase("Sort")
SORT_TABLE = Phrase("Sort table")
UNSORT_TABLE = Phrase("Unsort table")
EDIT_MOVE = Phrase("Edit move")
HINT = Phrase("Hint")
HINT_TILES = Phrase("Which tiles?")
HINT_MOVE = Phrase("Show the move")
PLAY_HINT = Phrase("Play it")
FORFEIT = Phrase("Leave and lose")
STAY = Phrase("Stay")
RESERVE = Phrase("Reserve seats")
RESERVE_MENU = Phrase("Who should have a seat kept?")
RESERVE_GUESTS_MENU = Phrase("Which guests should have a seat?")
# Translators: extra help for a child or a newcomer.
HELPING_HAND = Phrase("Helping hand")
HELPING_HAND_MENU = Phrase("Who should have a helping hand?")
INVITE = Phrase("Invite a guest")
GUESTS = Phrase("Guests")
GUESTS_MENU = Phrase("Choose a guest")
# Translators: cancels an invitation.
WITHDRAW = Phrase("Withdraw")
FRESH_LINK = Phrase("Make a fresh link")
KICK_GUEST = Phrase("Remove from this table")
# Translators: gives a link for spectators.
WATCH = Phrase("Watch")
CANCEL_WATCHING = Phrase("Cancel this link")
IN_A_THREAD = Phrase("Start one in a thread")
READY = Phrase("Ready")
REMATCH = Phrase("Rematch")
HISTORY = Phrase("History")
SEE_PLAYS = Phrase("See plays")
PAUSE = Phrase("Pause")
RESUME = Phrase("Resume")
# Translators: gives the player on turn another minute.
MORE_TIME = Phrase("More time")
AGREE_TO_END = Phrase("Agree to end")
AGREE_TO_REMOVE = Phrase("Agree to remove")
KEEP_WAITING = Phrase("Keep waiting")
# Translators: undoes the turn that the player has just finished. The others answer with the next two.
TAKE_BACK_TURN = Phrase("Take back turn")
ALLOW_TAKEBACK = Phrase("Allow it")
REFUSE_TAKEBACK = Phrase("Play on")
END_TURN = Phrase("End turn")
ADD_TO_DRAFT = Phrase("Add to draft")
MAKE_SET = Phrase("Make set")
# Translators: pick up tiles from the table, to rearrange them.
LIFT = Phrase("Lift")
TO_TRAY = Phrase("To tray")
TAKE_BACK = Phrase("Take back")
BACK = Phrase("Back")
KEEP_DRAFT = Phrase("Keep draft")
UNDO = Phrase("Undo")
RESET = Phrase("Reset")
# Translators: a verb: type the move as text.
TYPE = Phrase("Type")
MORE = Phrase("More")
LESS = Phrase("Less")
NOTIFY = Phrase("Notify me")
STOP_NOTIFYING = Phrase("Stop notifying")
WORDS = Phrase("Use words")
PICTURES = Phrase("Use pictures")
DRAW_ANYWAY = Phrase("Draw anyway")
PASS_ANYWAY = Phrase("Pass anyway")
GO_TO_GAME = Phrase("Go to the game")
PREVIOUS = Phrase("Previous")
NEXT = Phrase("Next")
SKIP = Phrase("Skip")
EARLIER = Phrase("Earlier")
LATER = Phrase("Later")
CHANNELS_MENU = Phrase("Channels where games may start")
LEADERBOARD_MENU = Phrase("Channel for the live leaderboard")
TIMEZONE_MENU = Phrase("Pick a city")
MY_PLACE = Phrase("My place")
HIDE = Phrase("Take off the boards")
UNHIDE = Phrase("Put back on the boards")
FORGET_ME = Phrase("Erase me")
LEARN = Phrase("Learn")
# Translators: two lessons on playing well.
STRATEGY = Phrase("Strategy")
RULES = Phrase("Rules")
TYPING = Phrase("Typing")
PLAY_EASY = Phrase("Start a game against Easy")
# Translators: a noun: a look back at the moves that the player missed.
REVIEW = Phrase("Review")
REVIEW_MENU = Phrase("Review another game")
BACK_TO_REVIEW = Phrase("Back to review")
# Translators: a noun: an animation of the whole game.
REPLAY = Phrase("Replay")
TRY_IT = Phrase("Try it")
SHARE = Phrase("Share")
SOLVERS = Phrase("Solvers")
YESTERDAY = Phrase("Yesterday")
# Translators: another puzzle.
ANOTHER = Phrase("Another")
DIFFICULTY = Phrase("Difficulty")
STANDINGS = Phrase("Standings")
MANAGE = Phrase("Manage")
START_NOW = Phrase("Start now")
BAR_MENU = Phrase("Remove a player")
BAR = Phrase("Remove for good")
STOP_MENU = Phrase("Stop a table")
STOP = Phrase("Stop and score")
STOP_BETWEEN_GAMES = Phrase("Stop the table")
CANCEL_TOURNAMENT = Phrase("Cancel tournament")
MEASURES = {"rating": Phrase("Rating"), "wins": Phrase("Wins"), "points": Phrase("Points")}
PERIODS = {"all": Phrase("All time"), "month": Phrase("This month"), "last": Phrase("Last month")}

FORM_TITLE = Phrase("Play tiles")
DRAFT_FORM_TITLE = Phrase("Type your draft")
FORM_MOVE = Phrase("Your move")
FORM_HELP = Phrase("Name new sets, or list tiles to add. Put commas between them.")
FORM_EXAMPLE = "r3-5, kbo7, r9 to 2"

COMMANDS = {
    # Translators: from here on, labels.py has descriptions for Discord's command list: 100 characters at most.
    "rummikub": Phrase("Play Rummikub in this channel"),
    "new": Phrase("Open a table in this channel"),
    "join": Phrase("Take a seat at this channel's table"),
    "start": Phrase("Deal the tiles"),
    "leave": Phrase("Give up your seat"),
    "end": Phrase("Stop this channel's game, or ask the others to"),
    "kick": Phrase("Remove a player, or vote to play on without one who is away"),
    "pause": Phrase("Ask to pause the clock"),
    "leaderboard": Phrase("See this server's best players"),
    "stats": Phrase("See your record, or someone else's"),
    "review": Phrase("See what you could have played in a recent game"),
    "puzzle": Phrase("Solve today's puzzle"),
    "settings": Phrase("See or change this server's defaults (Manage Server)"),
    "tables": Phrase("Find an open table, or your own games"),
    "tournament": Phrase("Set up or change a tournament (Manage Events), or see this channel's"),
    "forget-me": Phrase("Erase everything I hold about you"),
    "language": Phrase("Choose the language that I use with you"),
    "rules": Phrase("Show this table's rules"),
    "help": Phrase("Learn the game, and how to play it here"),
    "hint": Phrase("Get a hint, a step at a time (assisted tables, or with a helping hand)"),
    "meld": Phrase("Play tiles and end your turn"),
    "draw": Phrase("Draw a tile and end your turn, or pass if the pool is empty"),
    "rack": Phrase("See your tiles, privately"),
    "table": Phrase("See the board, privately"),
}
MOVE_OPTION = Phrase("Sets to make or tiles to add, like: r3-5, kbo7, r9 to 2")
TABLE_OPTIONS = {
    "level": Phrase("How well the computers play"),
    "games": Phrase("How many games make the match"),
    "clock": Phrase("The time for each turn"),
    "rules": Phrase("How jokers on the table work"),
    "seats": Phrase("The most players; five or six use 160 tiles"),
    "rated": Phrase("Whether games count on the leaderboard"),
    "opening": Phrase("House rule: the points that an opening needs, from 0 to 50"),
    "table_play": Phrase("House rule: the table may be used on the opening turn"),
    "joker_penalty": Phrase("House rule: what a joker left on a rack costs"),
    "timeout_draw": Phrase("House rule: the tiles drawn when time runs out"),
}
TOURNAMENT_OPTIONS = {
    **{name: words for name, words in TABLE_OPTIONS.items() if name not in ("level", "seats")},
    "rounds": Phrase("How many rounds, not counting a final (default: 3)"),
    "games": Phrase("How many games each table plays in a round (default: 1)"),
    "start": Phrase("When it starts by itself, like 20:30, friday 8pm or in 45m (default: none, so you press Start)"),
    "final": Phrase("Whether the top four then play a final (default: no)"),
    "clock": Phrase("The time for each turn (default: 2 minutes)"),
}
TIMEZONE_OPTION = Phrase("Your city or country, for the leaderboard's months and tournaments' start times")
SERVER_LANGUAGE_OPTION = Phrase("The language of boards and other messages that everyone sees")
OWN_LANGUAGE_OPTION = Phrase("For your rack, your direct messages and your browser table, in every server")
AS_DISCORD = Phrase("Same as my Discord")
KICK_OPTION = Phrase("Who to remove")
STATS_OPTION = Phrase("Whose record (default: yours)")
MEASURE_OPTION = Phrase("What to rank by (default: rating)")
PERIOD_OPTION = Phrase("Which games to count (default: all time)")
RULE_SETS = {
    "classic": Phrase("classic: a joker's set can't be broken up"),
    "modern": Phrase("modern: a joker's set can be rearranged"),
}
COMPUTERS_OPTION = Phrase("Start at once against this many computer players")
LEVELS = {
    "easy": Phrase("easy: never rearranges the table"),
    "casual": Phrase("casual: sees small rearrangements, and misses large ones"),
    "normal": Phrase("normal: plays all it can, every turn"),
    "hard": Phrase("hard: holds tiles back, and gives little away"),
}
ASSIST_OPTION = Phrase("Hints, and the bot rearranges for you (default: only when you play computers alone)")
