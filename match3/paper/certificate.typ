#let data = json(bytes(sys.inputs.data))
#let ink = rgb("#23407a")
#let gem(it) = box(width: 9mm, height: 9mm, polygon(
  fill: rgb(it.color), ..it.outline.map(point => (point.at(0) * 0.09mm, point.at(1) * 0.09mm)),
))

#set document(title: data.title)
#set text(lang: data.lang, size: 11pt)
#set page(paper: "a4", margin: 22mm, background: rect(
  width: 100% - 24mm, height: 100% - 24mm, stroke: 2pt + ink, inset: 1.5mm,
  rect(width: 100%, height: 100%, stroke: 0.5pt + ink),
))
#set align(center)

#v(1fr)
#data.gems.map(gem).join(h(3mm))

#text(34pt, fill: ink, data.title)
#v(-7mm)
#text(14pt, data.course)
#v(4mm)
// A long name shrinks to fit its line.
#layout(room => {
  let size = 28pt * calc.min(1, 0.98 * room.width / measure(text(28pt, strong(data.name))).width)
  text(size, strong(data.name))
})
#block(width: 85%, text(13pt, data.says))
#v(4mm)

#let entry(step) = [
  #text(10pt, step.title)#if step.studied [ \*] \
  #text(9pt, fill: ink, raw(step.parts.join(", ")))
]
#let across = calc.min(3, calc.ceil(data.steps.len() / 8))
#let down = calc.ceil(data.steps.len() / across)
#set par(leading: 0.5em)
#grid(
  columns: across, column-gutter: 8mm, align: left,
  ..data.steps.chunks(down).map(steps => stack(spacing: 4.5mm, ..steps.map(entry))),
)
#if data.steps.any(step => step.studied) { v(3mm); text(9.5pt)[\* #data.studied] }

#v(2fr)
#grid(
  columns: (55mm, 55mm), column-gutter: 30mm, row-gutter: 2mm,
  data.date, line(length: 100%, stroke: 0.5pt), [], text(9.5pt, data.teacher),
)
