name: "Your name:"
name_hint: first name and surname
hand_in_button: Make my hand-in
restore_button: Restore from a hand-in
certificate_button: Make my certificate
without_buttons: "Run this cell in JupyterLab to get the button: {button}"
no_name: Type your name first, then press the button again.
hand_in_ready: Your hand-in is ready.
holds: "It holds your name ({name}), your progress and your saved code (parts: {count})."
carry: "Press Download below. The file goes to this computer's Downloads folder; from there, copy it to your USB stick or send it to your teacher."
where: "A copy is kept here: `{path}`"
link_only: "No copy could be kept in your folder ({cause}), so download it now."
download: Download
whose: Is the work in this folder yours?
whose_named: "The work here is under the name {owner} (saved parts: {count}). The name you are bringing is {name}."
whose_nameless: "There is already work here, without a name (saved parts: {count}). The name you are bringing is {name}."
whose_choices: "If it is yours, it stays and counts as yours. If it is someone else's, it is packed into a hand-in for them and you start with a clean folder. Nothing is lost either way."
mine_button: Yes, it is mine
not_mine_button: No, it is someone else's
put_aside: "The other pupil's work is safe in `{path}`. They can get it back with the restore button. If you passed a step here today, run its check again."
restore_ready: Your work is back.
restored: "Restored: {names}"
kept: "Kept as they are, because this computer has a newer version: {names}"
same: "Already here: {names}"
scores: "Best scores restored: {count}"
dropped: "Some entries made no sense and were skipped: {entries}"
after_restore: "Run the first code cell of this page again to see your progress. Your code is in the folder `my_game`, and the game uses it; the notebooks themselves have not changed."
not_restored: This file cannot be restored. Nothing has changed.
stopped: That could not be finished.
disk: "Your folder could not be written ({cause}). Nothing is lost. Try again once that is put right."
foreign: It is not a hand-in. A hand-in's name starts with match3 and ends in .json.
empty: The file is empty.
damaged: The file is damaged or cut short.
damaged_at: "The file is damaged or cut short; it cannot be read beyond line {detail}."
no_format: The file is damaged; its format number is missing, or is not a whole number.
newer: It comes from a newer version of the workshop. Update the workshop to read it.
too_big: "It is larger than {most} MB, the limit for one file."
no_parts: A certificate lists the parts you have written. Pass one step, and come back for it.
certificate_ready: Your certificate is ready.
print: Press Download below, open the file and print it.
certificate_title: Certificate
certificate_all: "passed all {count} steps of this Python workshop, and wrote these parts of a working game."
certificate_some: "passed {passed} of the {count} steps of this Python workshop, and wrote these parts of a working game."
certificate_studied: Studied the model answer on the way to passing this step.
certificate_teacher: Teacher
certificate_date: "{date:%Y-%m-%d}"
