score: Score
target: Target
moves: Moves left
possible: Possible moves
best: Best
chain: "Chain x{chain}!"
no_match: "No match, so the gems go back."
leftover: "A match is left"
leftover_note: "A match was still on the board after that move, so here is a new board."
stuck: "No move found: a new deal"
game_over: Game over
won: Target reached!
lost: Short of the target
final: "Score: {score}"
record: "That is the best score so far."
bot: Let the bot play
bot_stopped: "The bot stopped: it chose {move}, and the game did not accept that as a move."
new_board: New board
plain_grid: "No board showing? Use plain buttons"
settings: Switch parts
switches: "Untick a part to use the library's version everywhere. Yours stays saved."
owner_draft: "Yours, being tried out: {names}"
owner_saved: "Yours: {names}"
owner_library: "The library's: {names}"
not_started: "This notebook has no `{name}` ready to run yet, so the board uses a finished one. Write yours, run its cell, then run this cell again."
crashed: "The code stopped with an error."
endless: "The code did not finish."
suspects: "The game could not go on. Run the check for: {names}"
games: Games
interrupted: "Stopped after {done} of {games} games. Their scores are kept."
best_not_saved: "The best score could not be saved ({cause})."
unusable: "The game cannot use this result."
undone: "The board is back as it was."
close_failure: "Close this message"
not_put_back: "try_swap returned False, but did not leave the board as it was."
match_refused: "That swap would make a match, but try_swap returned False."
not_swapped: "try_swap returned True, but the two gems did not change places."
no_swipe: "swipe_target returned None for dx = {dx}, dy = {dy}, so that counted as a click."
swipe_off_board: "That swipe points at {cell}, which is off the board."
stop_bot: "Stop the bot"
bot_game: "The bot played, so this score is no record."
unusable_board: "`{name}` made a board that cannot be played. {cause}"
unusable_cell: "`{name}` gave the cell `{value}`, which is off this {rows} x {cols} board. Rows and columns are counted from 0."
unusable_neighbour: "`{name}` gave the cell `{value}`, which is no neighbour of `{cell}`."
unusable_number: "`{name}` gave `{value}` where the game needs a whole number."
unusable_huge: "`{name}` gave a number of more than 15 digits, which is too big to show."
unusable_size: "`{name}` must give a result of size {size}. It gave: `{value}`"
unusable_fall: "`{name}` gave the distance `{value}` for the gem at `{cell}`. A gem cannot fall upwards, or below the last row."
unusable_word: "`{name}` gave `{value}`. The game knows only these, spelt exactly so: `{choices}`"
unusable_new_list: "`{name}` returned a list, which the game does not look at. Change the board that it is given, and return nothing."
unusable_kind: "`{name}` gave `{value}`, a new kind of special gem. Say what it takes with a `reach` of your own: `house_rule(special_for=..., reach=...)`"
owner_house: "Your house rules: {names}"
level: Level
