"""What a notebook talks to and shows. No other package imports IPython or a widget."""
