# Headings of the questions in a notebook
heading: "{kind}: {title} ({level})"
predict: Predict
order: Put in order
fix: Mend it
write: Write it
warm_up: warm-up
practice: practice
challenge: challenge
your_code: Write your code below.
file_cell: "The answer, in `{name}.py`:"

# Predictions
typed: "The user types: {typed}"
what_is: "What is `{code}`?"
what_is_printed: "What is printed?"
which_cells: "Which cells? Click them, or type them like `(0, 1), (2, 3)`."
commit_button: This is my answer
another_button: Give me another
incomplete: "Nothing was counted yet. Give an answer to every question ({count} in all), and close each bracket that you open."
too_long: "That is too long to be checked. Nothing was counted."
predicted_passed: That is what Python does
predicted_wrong: Python does something else
just_guess: "A prediction has no hints. Make a guess: you will then see what Python does, and why."
you_said: You said
python_says: Python gives
without_form: 'To answer without the boxes: step.practice("{name}", {blanks})'

# Code
write_function: "Write `{name}` in the code cell above, run that cell, then run this one again."
write_program: "Write your program in the code cell above, under its first line `%%program {name}`. Run that cell, then this one again."
write_file: "Write your program in `{name}.py` and save the file with Ctrl+S. Then run this cell again."
not_run: "Python has not seen `{name}` yet. Run the code cell above. If you have, see that it shows no error and that the name is spelt `{name}`."
program_not_run: "Run the code cell above first. Its first line must be `%%program {name}`."
not_mended: "This is the code as you were given it. Mend it and run it again. Here is what goes wrong:"
order_start: "Which line has to run before all the others? It goes at the top, not indented."
make_file_button: "Make the file {name}.py"
file_made: "`{name}.py` is beside this notebook. Open it with the link above."
file_failed: "`{name}.py` could not be made or read: {cause}"
without_buttons: 'Help: step.hint("{name}"), step.solution("{name}")'

# Programs
type_here: "Type your answer and press Enter"
enter_button: Enter
again_button: Run it again
ended_silently: "The program has ended. It printed nothing: in a program, only `print` shows a value."
cut: "The program printed more than is shown here."
first_line: "`%%program` only works as the very first line of a code cell. Move it to the top."

# Review
review_empty: "There is nothing to go over yet. Answer a question or pass a step, then come back."
review_from: "Question {number} · {title}"
review_mend: "The code below has one slip. Mend it in the box."
review_finish: "Here is your code as you left it. Can you get it right now?"
review_check_button: Check
review_next_button: Next question
review_skip_button: Leave this one
review_done: "That is enough for one sitting. Right at the first try: {right} of {count}"
review_more_button: Go on anyway
no_program: "There is no code here yet."
