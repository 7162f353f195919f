about: Learn Python by making a match-3 game.
help_start: set up a workshop folder if need be, and open its home page in JupyterLab
help_init: only set up a workshop folder; nothing is overwritten
help_reset: get a fresh notebook; the old one is kept beside it
help_report: write a class report, as a page and a spreadsheet, from hand-ins and learners' folders
help_build: make the notebooks of a clone from the steps' folders
help_lang: "the language, such as tr or en (default: the folder's, else the system's)"
help_dir: "the learner's folder (default: the one you are in, else ./workshop)"
help_hold: show a step's answer only once the step is passed
help_no_browser: do not open a browser
help_port: the port to listen on
help_steps: a step or several, like 10 or 9-11; b1 is the first of the basics
help_check: write nothing; fail if a notebook is out of date
ready: "Your workshop is in {folder} (notebooks added: {added})."
outdated: "The course has another edition of these steps: {steps}. Your notebooks are untouched, and each offers the new one when you open it. Or, with your own kept beside it: match3 reset {first}"
damaged_settings: "workshop.json could not be read, so its settings start afresh. The old file is kept as: {path}"
starting: Starting the workshop...
greeting: |

  The workshop is ready. If your browser does not open it, copy this address there:

      {address}

  Keep this window open while you work. To stop, press Ctrl+C twice here.
press_again: "The workshop is still running. To stop it, press Ctrl+C again within {seconds} seconds."
stopped: The workshop has stopped. You can close this window.
failed: "JupyterLab stopped unexpectedly. You can try the same command again. Its log: {log}"
fresh: "Fresh notebook: {path}"
kept: "Your old one is kept as: {path}"
no_workshop: "{folder} is not a workshop folder. Name yours, or make one with: match3 init"
no_checkout: "match3 build works in a clone of the project, which has a notebooks folder."
stale: "These notebooks are out of date. Run: match3 build"
current: The notebooks are up to date.
bad_steps: "Cannot read {typed!r} as steps. Give numbers up to {last}, the smaller first, like 10 or 9-11."
bad_port: "A port is a number from 0 to 65535, not {port}."
disk: "Cannot use {path}: {cause}"
help_handouts: write worksheets, a booklet and a teacher's copy with the answers, as PDFs
help_hand-in: put a pupil's name, progress and code into one file
help_restore: bring a hand-in's work back; nothing is lost and no code is run
help_file: the hand-in
help_name: the pupil's name, if the folder has none yet or has several pupils
help_out: the file to write
renewed: "Notebooks that you had not typed in were brought up to date: {count}."
which_pupil: "It is not clear whose work is meant. Give one of these names with --name, or that pupil's folder. A name is added or corrected on the home page.{pupils}"
no_name: "A hand-in needs a name. Add it like this: --name \"First name and surname\""
kept_file: "The file that was there is kept as: {path}"
written: "Written: {path}"
restored_in: "The work is in: {folder}"
yes_or_no: "Is it yours? (yes/no)"
"yes": y yes
help_site: build the workshop as a web site that runs in the browser, with nothing installed
help_export: Make the learner's game into one HTML file.
help_offline: put Python inside, so that the file needs no internet
help_exam: Make a written exam or a quiz, with its key.
help_slides: Make slides for the steps.
