board: Game board. Move with the arrow keys, choose a gem with Enter.
cell: "row {row}, column {col}: {gem}"
selected: selected
lit: lit up
outlined: outlined
hinted: suggested move
again: Play again
hint: Hint
go_on: "{banner} Click any cell to go on."
byline: "by {author}"
sound_on: "Sound: on"
sound_off: "Sound: off"
