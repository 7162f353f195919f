"""A game in progress: gestures in, scenes out. `web` holds the JavaScript that draws them."""
