# The command
help_out: the folder to write the site into
help_serve: then serve it to the room from this computer
help_ip: "the one address of this computer to serve on (default: all)"
no_extra: "Building the site needs more packages. In the project's folder, run python3 run.py site, or: pip install \".[site]\""
no_npm: "The first build fetches Python for the browser with npm, which is not on this computer. Install Node.js, then run this again."
in_use: "{folder} holds other files, and is not an earlier site. Name a new or an empty folder."
downloading: Fetching Python for the browser. This happens once, and needs internet...
not_downloaded: "That could not be fetched. The program that tried said:\n{said}"
building: Building the site...
not_built: "JupyterLite could not build the site. It said:\n{said}"
built: "The site is in {folder}. Put all of that folder on any web host that speaks https, or add --serve for a room."
no_port: "Cannot listen on port {port} ({cause}). Is the site being served already? Another port works too, but browsers keep work by address, so pupils would have to restore theirs."
serving: |

  Pupils open this address, with its https:

      {address}

  Each browser warns that it does not know the certificate. Choose Advanced, then Proceed.
  A browser keeps the work under this address. If it is different next lesson, pupils restore their hand-ins.
  Keep this window open. To stop, press Ctrl+C.
other_addresses: "If nobody can reach it, allow Python through the firewall, or try: {addresses}"

# The landing page
heading: Learn Python by making a game
pitch: Swap two gems, line up three, watch them burst. You write the rules yourself, in 29 short steps, and the board runs your code. There is nothing to install.
start: Start
know_python: "I know some Python: start with step 1"
go_on: Go on
have_a_file: I have a hand-in file from another computer
kept_here: Your work stays in this browser, and is sent nowhere. A private window forgets it when it closes.
handouts: Worksheets to print (PDF)

# While the workshop opens
loading: Getting the workshop ready
loading_help: Python itself is coming to your browser. The first visit takes the longest.
try_again: Try again
insecure: Your work could not be kept at this address
insecure_help: It starts with http, and there a browser lets Python save nothing. So the workshop has not opened. Try the same address with https, or show this page to your teacher.
refused: This browser will not keep your work
refused_help: It refuses this site the storage that the workshop needs, so the workshop has not opened. If this is a private window, use an ordinary one. Otherwise allow cookies and site data here, or try another browser.
failed: The workshop did not finish loading
failed_help: A part of it could not be fetched. Check your connection, and try again.
elsewhere: The workshop is open in another tab
elsewhere_help: It runs in one tab at a time, so that neither saves over the other. Close that tab, or go on here and it will save and step aside.
go_on_here: Go on here
no_script: The workshop needs JavaScript.

# In place of the entry of page.yaml
python_failed_help: Check your connection, and try again. If that does not help, ask your teacher.

# In a notebook
no_matplotlib: "This plot cannot be drawn, because matplotlib could not be fetched. It is the one thing that this site gets from the internet, from {host}. Nothing is wrong with your code, and you can pass the step without it."
no_typst: The program that makes PDFs could not be fetched from this site. Check your connection, and try again.
