not_saved: "`{about}` could not be written ({cause}). What you saved before is safe, and your code is still in this notebook. Run the cell again once that is put right."
unreadable: "`{about}` could not be read ({cause}). The lesson goes on without it."
disk_full: the disk is full
locked: the folder is read-only, or another program holds the file
newer: "`my_game/progress.json` comes from a newer version of the workshop, so it is left as it is. Your functions are still saved; attempts and hints are not recorded until you update the workshop."
restored: "`my_game/progress.json` was damaged, so its backup is used. The damaged file is kept in `my_game/earlier`."
damaged: "`my_game/progress.json` was damaged and has no backup, so the count of attempts and hints starts again. Your functions and passed steps are safe. The damaged file is kept in `my_game/earlier`."
entries_dropped: "Some entries in `my_game/progress.json` made no sense and are skipped: {about}. The file as it was is kept in `my_game/earlier`."
broken_part: "`my_game/{about}.py` does not load, so the library's `{about}` is used. Mend the file, or pass that step's check again."
broken_draft: "Your `{about}` does not load, so the board runs without it. Run its check to see why."
gone: "the workshop's folder has been moved, renamed or unplugged; start the workshop again from where it is now"
no_notebook: "`{about}` could not be read as a notebook, so it is not in this file."
left_out: "`{about}` is too big for a hand-in, so it is not in this file. Copy it separately."
not_kept: this browser gives Python no storage here; reload the page to find out why
design_damaged: "Your game's design cannot be read at `{about}`, so the classic look is used. Saving a new design keeps this file in `my_game/earlier`."
design_unusable: "`{about}` cannot be used, so the classic look is. {cause} Saving a new design keeps this file in `my_game/earlier`."
