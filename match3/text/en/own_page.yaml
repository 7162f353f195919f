# The exported page
no_scripts: "This is a game. If these words stay, you are looking at a preview: save the file and open it in a browser, or put it on a web site and open its link."
loading: Python is starting...
not_fetched: "The game could not start. It fetches Python as it opens, so it needs internet and a recent browser. Check the connection, and reload the page."
not_started: The game could not start in this browser. Try a recent Chrome, Edge or Firefox.
stopped: Python has stopped. Reload the page to play again.
not_kept: This browser keeps nothing here, so the best score lasts until the page is closed.
credits: Who wrote what, and the code
