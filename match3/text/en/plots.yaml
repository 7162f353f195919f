decimal_mark: "."
thousands_mark: ","
percent: "{value}%"
race_title: Time to find the matches (lower is quicker)
race_x: Number of boards
race_y: Seconds
scores_title: How the bots scored
score: Score
share: Share of games
means: "Mean and its\n95% interval"
bot: "{name}: mean {mean} ± {margin} (n = {games})"
bot_once: "{name}: {mean} (one game, so no interval)"
win_title: How often is a target reached?
target: Target score
win_rate: Games won
band: 95% interval (n = {games})
at_target: "Target {target}: {rate} won ({low} to {high})"
bad_times: 'The race needs a time above zero for each number of boards, like {{"loops": {{100: 0.02}}}}; this is {value}.'
bad_results: 'Give each bot a name and its scores, like {{"random": results}}; this is {value}.'
bad_scores: "A plot needs the results of simulate, or a list of one or more scores; this is {value}."
bad_target: "The target must be a number, not {value}."
