// What all printed pages are made of. All text arrives as JSON strings, which Typst never reads as markup.
// Nothing depends on colour or on a grey tint: a photocopier loses both.

#let data = json(bytes(sys.inputs.data))
#let t = data.text
#let say(key, ..blanks) = blanks.named().pairs().fold(
  t.at(key), (s, (name, value)) => s.replace("{" + name + "}", str(value)),
)
// Only `code` in backticks is set apart.
#let rich(s) = for (at, piece) in str(s).split("`").enumerate() {
  if calc.odd(at) { if piece.len() < 24 { box(raw(piece)) } else { raw(piece) } } else { piece }
}
#let thin = 0.5pt + luma(70)
#let dotted = (paint: luma(60), thickness: 0.6pt, dash: "dotted")

#let joined(..parts) = parts.pos().filter(part => part != none).join([ · ])
#let footer(..parts) = context text(size: 8.5pt)[
  #joined(t.course, ..parts) #h(1fr) #counter(page).display()
]
#let variant(sheet) = if sheet.variant != "" { say("variant", label: sheet.variant) }
#let seed = say("seed", seed: data.seed)

// ---- Boards

#let gem(number, side, label: none) = {
  let (name, color, outline) = data.gems.at(number)
  let corners = outline.map(((x, y)) => (x * side / 100, y * side / 100))
  box(width: side, height: side, {
    place(top + left, polygon(fill: rgb(color).lighten(62%), stroke: (thickness: 0.8pt, join: "round"), ..corners))
    let drop = (triangle: 0.12, star: 0.04, heart: -0.04).at(name, default: 0)
    let written = if label == none { str(number) } else { label }
    place(center + horizon, dy: drop * side, text(size: side * 0.45, font: "DejaVu Sans Mono", weight: "bold", written))
  })
}

// In a key, the cells that are not ringed fade. Elsewhere `ringed` is none.
#let tile(cell, side, ringed) = box(width: side, height: side, {
  let middle = place.with(center + horizon)
  let (mark, label) = (cell.at("mark", default: none), cell.at("label", default: none))
  if mark == "lit" { middle(square(size: side - 1.8pt, fill: luma(225), stroke: 1.8pt)) }
  if mark == "row" { middle(rect(width: side, height: side * 0.3, fill: black)) }
  if mark == "column" { middle(rect(width: side * 0.3, height: side, fill: black)) }
  if mark == "wrapped" { middle(square(size: side, fill: black)) }
  if mark == "bomb" { middle(circle(radius: side / 2, fill: black)) }
  if cell.gem >= 0 {
    middle(gem(cell.gem, side * if mark in (none, "lit") { 0.76 } else { 0.68 }, label: label))
  } else if label != none {
    middle(text(size: side * 0.5, raw(label)))
  }
  if ringed == true { middle(circle(radius: side * 0.47, stroke: 1.5pt)) }
  if ringed == false { middle(square(size: side - 1pt, fill: white.transparentize(45%))) }
})

#let board(panel, side, ring: (), name: none) = {
  let edge(number) = pad(2.5pt, text(size: calc.max(8pt, side / 4.5), str(number)))
  let rows = panel.cells.chunks(panel.cols)
  let tiles = grid(
    columns: panel.cols + 1, align: center + horizon,
    stroke: (x, y) => if x > 0 and y > 0 { thin },
    [], ..range(panel.cols).map(edge),
    ..rows.enumerate().map(((row, cells)) => (
      if rows.len() > 1 { edge(row) } else { [] },
      ..cells.enumerate().map(((col, cell)) => tile(cell, side, if ring != () { (row, col) in ring })),
    )).flatten(),
  )
  if name == none { tiles } else { stack(spacing: 3pt, raw(name), tiles) }
}

// Side by side while there is room.
#let flow(items, gap: 7mm) = par(leading: 3.5mm, items.map(item => box(baseline: (at: top), item)).join(h(gap, weak: true) + sym.zws))

// ---- Tasks. `key` is none on a learner's sheet.

#let answered(value) = text(weight: "bold", raw(value))
#let blank(width, value) = if value != none { answered(value) } else {
  box(width: width, height: 6mm, stroke: (bottom: dotted))
}

#let indented(spaces, body) = grid(columns: (auto, 1fr), hide(raw("x" * spaces)), body)
#let ruled(indent) = block(
  width: 100%, height: 7mm, spacing: 0pt, indented(indent, pad(top: 7mm, line(length: 100%, stroke: dotted))),
)

#let listing(task) = {
  let ordering = task.kind == "order"
  let margin(at) = if ordering {
    box(width: 6mm, height: if task.key == none { 6mm } else { 4.5mm }, stroke: 0.7pt, if task.key != none {
      align(center + horizon, answered(str(task.key.order.at(at))))
    })
  } else if task.kind == "bug" { text(size: 9pt, str(at + 1)) } else { [] }
  block(stroke: (left: if not ordering { 1.5pt }), inset: (left: if task.kind == "bug" { 2mm } else { 0mm }, y: 1mm), grid(
    columns: 2, column-gutter: 2.5mm, row-gutter: if ordering { 1.2mm } else { 2mm }, align: horizon,
    ..task.code.enumerate().map(((at, line)) => (margin(at), if line == "" { v(1mm) } else { raw(line) })).flatten(),
  ))
}

#let trace-table(task, small) = {
  let (columns, first, more) = task.trace
  let rest = if task.key == none { (hide(raw("0")),) * (more * columns.len()) } else { task.key.trace.flatten().map(answered) }
  table(
    columns: columns.len(), stroke: thin, align: center + horizon,
    inset: (x: 3mm, y: if task.key == none and not small { 2.4mm } else { 1.3mm }),
    ..columns.zip(first).map(((name, value)) => {
      // A list or a set grows, so it gets room to.
      let least = if task.key == none and not small { if value.first() in "[{" or value == "set()" { 38mm } else if value.first() in "(\"" { 18mm } else { 9mm } } else { 0mm }
      stack(box(width: least), strong(raw(name)))
    }),
    table.hline(stroke: 1.2pt), ..first.map(raw), ..rest,
  )
}

#let task-body(task, small: false) = {
  let key = task.key
  let side = if small or key != none or task.boards.len() > 3 { 8mm } else { 10mm }
  let parts = task.boards.enumerate().map(((at, panel)) => board(
    panel, side, name: panel.name, ring: if key != none and at == 0 { key.ring } else { () },
  ))
  if data.kind == "slides" and task.code.len() > 10 {
    // In two columns, parted before a line that is not indented.
    let starts = range(1, task.code.len()).filter(at => task.code.at(at).match(regex("^\\w")) != none)
    let cut = starts.sorted(key: at => calc.abs(2 * at - task.code.len())).at(0, default: task.code.len())
    for half in (task.code.slice(0, cut), task.code.slice(cut)) { parts.push(listing(task + (code: half))) }
  } else if task.code != () { parts.push(listing(task)) }
  if task.trace != none {
    // A row of gems goes above the code, which leaves room for the table beside both.
    if task.boards.any(panel => panel.cols == panel.cells.len()) { parts = (stack(spacing: 3mm, ..parts),) }
    parts.push(trace-table(task, small))
  }
  for (at, one) in task.grids.enumerate() {
    let cells = if key == none { ((gem: -1),) * (one.rows * one.cols) } else {
      key.grids.at(at).flatten().map(value => if one.gems { (gem: value) } else {
        (gem: -1, label: if type(value) == bool { if value { "T" } else { "F" } } else { str(value) })
      })
    }
    parts.push(board((cols: one.cols, cells: cells), side, name: one.name))
  }
  let questions = task.ask.enumerate().map(((at, question)) => (
    raw(question), sym.arrow.r, blank(if small { 14mm } else if "told" in task { 45mm } else { 30mm }, if key != none { key.ask.at(at) }),
  ))
  if task.answer { questions.push((t.answer, sym.arrow.r, blank(if task.ring { 85mm } else { 30mm }, if key != none { key.answer }))) }
  if task.typed != () { questions.insert(0, (t.typed, [], raw(task.typed.join("\n")))) }
  if task.prints {
    let room = if small { blank(20mm, none) } else { box(width: 45mm, height: 22mm, stroke: dotted) }
    questions.push((t.prints, sym.arrow.r, if key == none { room } else { answered(key.printed.join("\n")) }))
  }
  if questions != () {
    let abreast = if task.boards.len() != 1 and task.code == () { 2 } else { 1 }
    parts.push(grid(
      columns: 3 * abreast, column-gutter: (2mm, 2mm, 8mm, 2mm), row-gutter: if (task.ask + if key == none { () } else { key.at("ask", default: ()) }).any(one => "\n" in one) { 5mm } else { 2mm }, align: bottom,
      ..questions.flatten(),
    ))
  }
  if task.evidence != () {
    let heads = ([], t.should_be, t.but_is).slice(0, task.evidence.first().len())
    parts.push(table(
      columns: heads.len(), align: bottom, stroke: (x, y) => if y > 0 { (top: thin) }, inset: (x: 2mm, y: 1.5mm),
      ..heads.map(head => text(size: 10pt, emph(head))), ..task.evidence.flatten().map(raw),
    ))
  }
  let others = if key == none { () } else { key.at("other_orders", default: ()) }
  if others != () { parts.push(stack(spacing: 2mm, emph(t.other_orders), ..others.map(order => answered(order.map(str).join(" "))))) }
  if task.kind == "write" and key != none { parts.insert(0, block(stroke: (left: 1.5pt), inset: (left: 2.5mm, y: 1mm), answered(key.model))) }
  flow(parts)
  if task.kind == "write" and key == none {
    block(width: 100%, stroke: thin, inset: (x: 3mm, top: 0mm, bottom: 3mm), radius: 1.5mm, ruled(0) * task.room)
  }
  if task.kind == "bug" {
    let bug = if key == none { (line: none, right: none) } else { key.bug }
    par[#t.bug_line #blank(12mm, if key != none { str(bug.line) }) #h(4mm) #t.bug_right #blank(1fr, bug.right)]
    if "moved" in bug and bug.moved { par(emph(say("indented", spaces: bug.indent))) }
  }
}

// As large as fits. It is laid out wider and then shrunk, so that it still fills the width.
#let fitted(body, sizes: (100%, 94%, 88%, 82%, 76%, 70%, 64%)) = layout(room => {
  let laid(size) = block(width: room.width * (100% / size), body)
  let size = sizes.find(size => measure(laid(size)).height * size <= room.height)
  if size == none { size = sizes.last() }
  // Left to itself, a block is no higher than its page, and its last lines pile up.
  let height = measure(laid(size)).height + 1mm
  place(top + left, scale(size, origin: top + left, block(width: room.width * (100% / size), height: height, body)))
})

#let headline(title, corner) = block(width: 100%, above: 5mm, below: 4mm, stroke: (bottom: 1.5pt), inset: (bottom: 2.5mm), grid(
  columns: (1fr, auto), align: bottom, heading(title), corner,
))
#let group-box(one) = if one.variant != "" { box(stroke: 1.2pt, inset: 1.8mm, strong(variant(one))) }

#let numbered(number, text-of-task, body, ..options) = block(breakable: false, above: 7mm, width: 100%, ..options, grid(
  columns: (8.5mm, 1fr),
  place(dy: -1.4mm, circle(radius: 2.9mm, fill: black, inset: 0pt, align(center + horizon, text(fill: white, weight: "bold", str(number))))),
  { block(below: 3mm, rich(text-of-task)); body },
))
