"""What run.py needs to install the workshop. Apart from `bundle`, it uses the standard library only."""
