// Every printed page. All text arrives as JSON strings, which Typst never reads as markup.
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

#set page(paper: data.paper, margin: (x: 17mm, top: 14mm, bottom: 18mm), footer-descent: 4mm)
#set text(font: "Libertinus Serif", size: 11.5pt, ligatures: false, lang: if data.lang.len() in (2, 3) { data.lang } else { "en" })
#set par(leading: 0.55em, spacing: 0.8em)
#show raw: set text(size: 1.02em)
#show heading.where(level: 1): set text(size: 20pt)
#show heading.where(level: 2): set text(size: 12.5pt)
#show heading.where(level: 2): set block(above: 1.1em, below: 0.6em)
#set outline(depth: 1)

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
  if name == none { tiles } else { stack(spacing: 3pt, text(size: 10pt, raw(name)), tiles) }
}

// Side by side while there is room.
#let flow(items, gap: 7mm) = par(leading: 3.5mm, items.map(item => box(baseline: (at: top), item)).join(h(gap, weak: true) + sym.zws))

// ---- Tasks. `key` is none on a learner's sheet.

#let answered(value) = text(weight: "bold", raw(value))
#let blank(width, value) = if value != none { answered(value) } else {
  box(width: width, height: 6mm, stroke: (bottom: dotted))
}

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

#let trace-table(task) = {
  let (columns, first, more) = task.trace
  let rest = if task.key == none { (hide(raw("0")),) * (more * columns.len()) } else { task.key.trace.flatten().map(answered) }
  table(
    columns: columns.len(), stroke: thin, align: center + horizon,
    inset: (x: 3mm, y: if task.key == none { 2.4mm } else { 1.3mm }),
    ..columns.zip(first).map(((name, value)) => {
      // A list or a set grows, so it gets room to.
      let least = if task.key == none { if value.first() in "[{" or value == "set()" { 38mm } else if value.first() in "(\"" { 18mm } else { 9mm } } else { 0mm }
      stack(box(width: least), strong(raw(name)))
    }),
    table.hline(stroke: 1.2pt), ..first.map(raw), ..rest,
  )
}

#let task-body(task) = {
  let key = task.key
  let side = if key != none or task.boards.len() > 3 { 8mm } else { 10mm }
  let parts = task.boards.enumerate().map(((at, panel)) => board(
    panel, side, name: panel.name, ring: if key != none and at == 0 { key.ring } else { () },
  ))
  if task.code != () { parts.push(listing(task)) }
  if task.trace != none {
    // A row of gems goes above the code, which leaves room for the table beside both.
    if task.boards.any(panel => panel.cols == panel.cells.len()) { parts = (stack(spacing: 3mm, ..parts),) }
    parts.push(trace-table(task))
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
    raw(question), sym.arrow.r, blank(30mm, if key != none { key.ask.at(at) }),
  ))
  if task.answer { questions.push((t.answer, sym.arrow.r, blank(if task.ring { 85mm } else { 30mm }, if key != none { key.answer }))) }
  if task.typed != () { questions.insert(0, (t.typed, [], raw(task.typed.join("\n")))) }
  if task.prints {
    let room = box(width: 45mm, height: 22mm, stroke: dotted)
    questions.push((t.prints, sym.arrow.r, if key == none { room } else { answered(key.printed.join("\n")) }))
  }
  if questions != () {
    let abreast = if task.boards.len() != 1 and task.code == () { 2 } else { 1 }
    parts.push(grid(
      columns: 3 * abreast, column-gutter: (2mm, 2mm, 8mm, 2mm), row-gutter: 2mm, align: bottom,
      ..questions.flatten(),
    ))
  }
  if task.evidence != () {
    let heads = ([], t.should_be, t.but_is).slice(0, task.evidence.first().len())
    parts.push(table(
      columns: heads.len(), stroke: (x, y) => if y > 0 { (top: thin) }, inset: (x: 2mm, y: 1.5mm),
      ..heads.map(head => text(size: 10pt, emph(head))), ..task.evidence.flatten().map(raw),
    ))
  }
  flow(parts)
  if task.kind == "bug" {
    let bug = if key == none { (line: none, right: none) } else { key.bug }
    par[#t.bug_line #blank(12mm, if key != none { str(bug.line) }) #h(4mm) #t.bug_right #blank(1fr, bug.right)]
  }
}

#let numbered(number, text-of-task, body, ..options) = block(breakable: false, above: 7mm, width: 100%, ..options, grid(
  columns: (8.5mm, 1fr),
  place(dy: -1.4mm, circle(radius: 2.9mm, fill: black, inset: 0pt, align(center + horizon, text(fill: white, weight: "bold", str(number))))),
  { block(below: 3mm, rich(text-of-task)); body },
))

// ---- A learner's sheet

#let indented(spaces, body) = grid(columns: (auto, 1fr), hide(raw("x" * spaces)), body)
#let ruled(indent) = block(
  width: 100%, height: 7.5mm, spacing: 0pt, indented(indent, pad(top: 7.5mm, line(length: 100%, stroke: dotted))),
)

#let starter(lines) = block(width: 100%, stroke: thin, inset: (x: 3mm, top: 1mm, bottom: 3mm), radius: 1.5mm, {
  for one in lines {
    if type(one) == int { ruled(one) } else if one == "" { v(2mm) } else {
      let (indent, comment) = (one.len() - one.trim(at: start).len(), one.trim().starts-with("#"))
      let pieces = if comment { (one.trim(),) } else { one.trim().split("...") }
      block(spacing: 0pt, inset: (top: 2.4mm), indented(indent, {
        set text(size: 0.92em) if comment
        pieces.map(raw).join(blank(1fr, none))
      }))
    }
  }
})

#let name-line = grid(
  columns: (3fr, 1fr, 1.4fr), column-gutter: 4mm,
  ..(t.name, t.class, t.date).map(label => [#label #blank(1fr, none)]),
)

#let sheet(one, named: true) = {
  set page(footer: footer(one.title, variant(one), seed))
  if named { name-line }
  block(width: 100%, above: 5mm, below: 4mm, stroke: (bottom: 1.5pt), inset: (bottom: 2.5mm), grid(
    columns: (1fr, auto), align: bottom, heading(one.title),
    if one.variant != "" { box(stroke: 1.2pt, inset: 1.8mm, strong(variant(one))) },
  ))
  let arrow = pad(top: 3mm, text(size: 14pt, sym.arrow.r))
  let panels = one.picture.map(panel => board(panel, 8mm)).intersperse(arrow)
  if panels == () { rich(one.idea) } else {
    context {
      let picture = grid(columns: panels.len(), column-gutter: 2mm, align: horizon, ..panels)
      let width = calc.max(measure(picture).width, 54mm)
      grid(
        columns: (1fr, width), column-gutter: 7mm, rich(one.idea),
        align(center, stack(spacing: 2.5mm, picture, text(size: 9.5pt, emph(rich(one.caption))))),
      )
    }
  }
  if one.words != () {
    block(width: 100%, stroke: thin, radius: 1.5mm, inset: 3mm, above: 4mm, {
      set text(size: 10.5pt)
      set par(hanging-indent: 4mm, spacing: 0.65em)
      par(text(size: 11pt, strong(t.words)))
      for (word, meaning) in one.words { par[#strong(rich(word)): #rich(meaning)] }
    })
  }
  for (at, task) in one.tasks.enumerate() { numbered(at + 1, task.text, task-body(task)) }
  numbered(one.tasks.len() + 1, one.write, starter(one.starter))
  // What is left of the page is squared paper, for trying boards out.
  block(height: 1fr, width: 100%, above: 5mm, layout(size => {
    let rows = calc.floor((size.height - 6mm) / 8mm)
    if rows >= 4 {
      block(below: 2mm, text(size: 10pt, emph(t.scratch)))
      grid(columns: (1fr,) * calc.floor(size.width / 8mm), rows: (8mm,) * rows, stroke: 0.3pt + luma(140), [])
    }
  }))
}

// ---- The reference and the cut-outs

#let reference() = {
  set page(footer: footer(data.reference.title))
  heading(data.reference.title)
  set text(size: 9.5pt)
  set par(leading: 0.4em)
  show heading: set text(size: 10.5pt)
  show heading: set block(above: 2.6mm, below: 1.2mm)
  block(below: 5mm, rich(data.reference.about))
  columns(2, gutter: 6mm, for section in data.reference.sections {
    block(breakable: false, spacing: 2.8mm, {
      heading(level: 2, section.title)
      table(
        columns: (45mm, 1fr, auto), stroke: (x, y) => (top: if y == 0 { 0.9pt } else { 0.3pt + luma(120) }),
        inset: (x: 0.7mm, y: 1.2mm), align: (left, left, right),
        ..section.rows.map(((step, code, meaning)) => (raw(code), rich(meaning), emph(str(step)))).flatten(),
      )
    })
  })
}

#let cutouts() = {
  set page(footer: footer(t.cutouts))
  heading(t.blank_board)
  rich(t.blank_board_about)
  v(4mm)
  align(center, board((cols: 8, cells: ((gem: -1),) * 64), 21mm))
  pagebreak()
  heading(t.cutouts)
  rich(t.cutouts_about)
  align(center, grid(
    columns: (18.5mm,) * 9, rows: 18.5mm, align: center + horizon, stroke: (thickness: 0.5pt, dash: "dashed"),
    ..range(6 * 18).map(at => gem(calc.quo(at, 18), 15mm)),
  ))
}

// ---- The booklet and the teacher's copy

#let front(title, subtitle, body) = page({
  v(4mm)
  stack(dir: ltr, spacing: 2mm, ..range(data.gems.len()).map(number => gem(number, 10mm)))
  block(above: 6mm, text(size: 24pt, weight: "bold", t.course))
  block(above: 4mm, below: 5mm, text(size: 15pt, joined(title, subtitle)))
  body
  heading(level: 2, outlined: false, t.contents)
  outline(title: none)
})

#let notes(step) = {
  let first = step.sheets.first()
  set page(footer: footer(t.teacher, first.title, seed))
  set text(size: 10pt)
  block(width: 100%, stroke: (bottom: 1.5pt), inset: (bottom: 2.5mm), grid(
    columns: (1fr, auto), align: bottom, heading(first.title), say("minutes", minutes: step.minutes),
  ))
  let part(key, show-it) = if key in step.teach { heading(level: 2, t.at(key)); show-it(step.teach.at(key)) }
  grid(
    columns: (1fr, 1fr), column-gutter: 7mm,
    part("outcomes", outcomes => list(..outcomes.map(rich))),
    part("timing", timing => grid(
      columns: 2, column-gutter: 2.5mm, row-gutter: 0.6em, align: (right, left),
      ..timing.map(((minutes, what)) => (strong(say("min", minutes: minutes)), rich(what))).flatten(),
    )),
  )
  part("demonstrate", rich)
  if step.mistakes != () {
    heading(level: 2, t.mistakes)
    set text(size: 9pt)
    set par(leading: 0.45em)
    set table.cell(breakable: false)
    table(
      columns: (3fr, 2fr), stroke: (x, y) => (bottom: if y == 0 { 0.9pt } else { 0.3pt + luma(120) }), inset: (x: 1.2mm, y: 1.1mm),
      table.header(emph(t.mistake_say), emph(t.mistake_ask)),
      ..step.mistakes.map(mistake => (rich(mistake.say), rich(mistake.ask))).flatten(),
    )
  }
  // The first group's answers stay together, on the page of the model answer.
  for (nth, one) in step.sheets.enumerate() {
    let tasks = one.tasks.enumerate().filter(((at, task)) => nth == 0 or task.varies)
    if nth == 0 or tasks != () { heading(level: 2, joined(t.answers, variant(one))) }
    for (at, task) in tasks {
      let shared = if step.sheets.len() > 1 and not task.varies { " " + t.same_for_all } else { "" }
      numbered(at + 1, task.text + shared, task-body(task), above: 5mm, sticky: nth == 0)
    }
    if nth == 0 { numbered(tasks.len() + 1, t.model, raw(step.model, block: true), above: 5mm) }
  }
}

#if data.kind == "sheets" {
  set document(title: data.sheets.first().title)
  for one in data.sheets {
    pagebreak(weak: true, to: "odd") // printed on both sides, each variant is a leaf of its own
    counter(page).update(1)
    sheet(one)
  }
} else if data.kind == "booklet" {
  set document(title: t.booklet)
  front(t.booklet, variant(data.sheets.first()), name-line)
  for one in data.sheets { sheet(one, named: false) }
  reference()
} else if data.kind == "teacher" {
  set document(title: t.teacher)
  front(t.teacher, seed, text(size: 10pt, rich(t.teacher_about)))
  for step in data.steps { notes(step) }
} else if data.kind == "reference" {
  set document(title: data.reference.title)
  reference()
} else {
  set document(title: t.cutouts)
  cutouts()
}
