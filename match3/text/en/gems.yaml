circle: red circle
square: blue square
triangle: green triangle
star: yellow star
diamond: purple diamond
cross: orange cross
heart: pink heart
hourglass: turquoise hourglass
empty: empty
row: striped, clears its row
column: striped, clears its column
wrapped: wrapped
bomb: colour bomb
own: "gem {number}"
special: special
