"""Every kernel of the site runs this file first. It leaves no name behind."""

__import__("match3.notebook.in_browser", fromlist=["install"]).install()
