title: "Step {number}: {title}"
where: "*Workshop:* Candy Crush-style Match 3 · step {number} of {count} · about {minutes} minutes"
skills: "*Skills:* {skills}"
run_first: "Click the code cell below and press **Shift+Enter**, or the ▶ button above the page. Do that whenever you open this notebook, then run the other cells in order: boards and buttons only work once their cell has run."
new_words: New words
previous: "Previous: {title}"
overview: All steps
next: "Next: {title}"
contents: The steps
progress: "Steps passed: {passed} of {count}"
passed: passed
started: started
new: not started
used_hints: "hints: {count}"
used_puzzle: scrambled lines
used_solution: read the answer
whose: "This is the work of {name}."
other_pupils: "Not you? Others who work here:"
go_on: go on here
other_version: "**Your other version of this code**, from a hand-in. It does not run. Copy what you need into a code cell, then delete this note."
basics: The basics
basics_title: "Basics {number}: {title}"
basics_where: "*Workshop:* Candy Crush-style Match 3 · basics {number} of {count} · about {minutes} minutes"
own_game: My own game
review: Review
supplied: "Supplied: just run it. You are not expected to follow every line."
solved: "questions: {solved} of {count}"
ideas_firm: "Firm: {ideas}"
ideas_shaky: "To go over: {ideas}"
