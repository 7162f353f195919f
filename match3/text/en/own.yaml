# A learner's own game
untitled: My game
not_saved: Not saved
without_form: 'To do without the form: design(title="...", gems=["A", "B", "C"])'
no_picture: "`{name}` could not be opened. Put the picture beside this notebook, or choose it in the form."
design_saved: Saved
design_shows: Every board that you start from now on has this design.

# House rules and levels
refused: This rule cannot be used yet
is_classic: "That is the classic `{name}`. Write a function of your own, with another name, and give that."
parameters: "A rule for `{name}` needs the same parameters as the classic one: `({parameters})`."
wrong_kind: "`{name}` gave back the wrong kind of value."
rule_runs: "No error came from {names} in two trial games."
never_called: "Those games never called {names}, so you may see no difference."
not_kept_yet: Try it on the board below. It becomes part of your game only when you press the button.
keep_button: Keep this in my game
kept: This is now part of your game. The lessons and their checks still use the classic rules.
failed_in_play: "This failed while you were playing: {names}. Mend it, and run the cell again."
set_aside: "This game goes on without your {names}."
no_swap: That swap does not count.
rules: "Your house rules. Untick one to play without it; its code stays here."
no_rules: You have kept no house rule yet.
levels: "Levels in this campaign: {count}"
no_levels: "No levels: a new board every time, and twenty moves."
next_level: Next level
all_levels: You have won every level!

# Exporting
export_button: Make my game's file
offline_box: Put Python inside (about 9 MB; plays without internet)
without_export_button: "Without the button: match3 export --out game.html"
exporting: Making the file...
exported: Your game is ready
not_exported: The file could not be made
needs_internet: It fetches Python when it is opened, so playing needs internet.
needs_nothing: It has Python inside, so it plays without internet.
how_to_open: Open it in a browser. A phone's preview of a file may show only the title.
left_out: "Your `{name}` imports {packages}, which the page does not have, so the page plays without it."
no_python: "The Python for browsers could not be downloaded. That needs internet, once. A file without Python inside can be made now."
no_python_here: The site's copy of Python could not be fetched. Check the connection, and try again.
credit_rules: "House rules that the author put into this game"
credit_saved: "Parts that the author wrote, and that passed the workshop's checks"
credit_library: "From the workshop's library"
credit_board: The board's drawing and sounds, and the code that joins the parts.
credit_library_parts: "Also these parts: {names}."
studied: after reading the model answer
not_in_page: this page does not run it
