score: Score
target: Target
moves: Moves left
possible: Possible moves
best: Best
chain: "Chain x{chain}!"
no_match: "No match, so the gems go back."
leftover: "Another match!"
leftover_note: "A match is left on the board. Nothing clears that one yet, so here is a new board."
stuck: "No moves left: a new deal"
game_over: Game over
won: Target reached!
lost: Short of the target
final: "Score: {score}"
record: "That is the best score so far."
bot: Let the bot play
bot_stopped: "The bot stopped: it chose {move}, which is not a legal move."
new_board: New board
plain_grid: "No board showing? Use plain buttons"
settings: Switch parts
switches: "Untick a part to use the library's version everywhere. Yours stays saved."
owner_draft: "Yours, being tried out: {names}"
owner_saved: "Yours: {names}"
owner_library: "The library's: {names}"
not_started: "There is no `{name}` of yours to run yet, so the board uses a finished one. Write yours, run its cell, then run this cell again."
crashed: "The code stopped with an error. The board is back as it was."
endless: "The code did not finish. The board is back as it was."
suspects: "The game could not go on with what your code gave it. Run the check for: {names}"
games: Games
interrupted: "Stopped after {done} of {games} games. Their scores are kept."
best_not_saved: "The best score could not be saved ({cause})."
