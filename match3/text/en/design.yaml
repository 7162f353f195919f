# The form for a game's design
title: The game's name
author: Made by
board_color: The board's colour
sound: Sound (every board starts silent)
sound_none: None
sound_bells: Bells
sound_arcade: Arcade
sound_bubbles: Bubbles
listen: Listen
gems: "Gems: take a set, or give each an emoji, a letter or a picture. Most boards use the first six."
classic: Classic gems
gem: "Gem {number}"
emoji: emoji
color: colour
picture: Picture...
save: Save
unsaved: Not saved yet.
not_a_picture: "{name} is not a PNG, JPEG, GIF or WebP picture."
picture_too_big: "{name} is over {most} MB. Choose a smaller picture."
picture_damaged: "{name} could not be opened as a picture."
