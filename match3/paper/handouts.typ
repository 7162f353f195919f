// Worksheets, the reference, the cut-outs and the teacher's copy.

#import "parts.typ": *

// ---- A learner's sheet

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

#let sheet-tasks(one, ..options) = {
  for (at, task) in one.tasks.enumerate() { numbered(at + 1, task.text, task-body(task, small: data.compact), ..options) }
  if one.starter != none { numbered(one.tasks.len() + 1, one.starter.text, starter(one.starter.lines), ..options) }
}

#let whole-sheet(one) = {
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
  sheet-tasks(one)
  // What is left of the page is squared paper, for trying boards out.
  block(height: 1fr, width: 100%, above: 5mm, layout(size => {
    let rows = calc.floor((size.height - 6mm) / 8mm)
    if rows >= 4 {
      block(below: 2mm, text(size: 10pt, emph(t.scratch)))
      grid(columns: (1fr,) * calc.floor(size.width / 8mm), rows: (8mm,) * rows, stroke: 0.3pt + luma(140), [])
    }
  }))
}

#let sheet(one, named: true) = {
  set page(footer: footer(one.title, variant(one), seed))
  if named { name-line }
  headline(one.title, group-box(one))
  if data.compact {
    block(height: 1fr, width: 100%, fitted({
      v(1.5mm)
      sheet-tasks(one, above: 5mm)
    }))
  } else { whole-sheet(one) }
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
  headline(first.title, say("minutes", minutes: step.minutes))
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
  if step.model != "" { block(breakable: false, { heading(level: 2, t.model); raw(step.model, block: true) }) }
  for (nth, one) in step.sheets.enumerate() {
    let tasks = one.tasks.enumerate().filter(((at, task)) => nth == 0 or task.varies)
    if nth == 0 or tasks != () { heading(level: 2, joined(t.answers, variant(one))) }
    for (at, task) in tasks {
      let shared = if step.sheets.len() > 1 and not task.varies { " " + t.same_for_all } else { "" }
      numbered(at + 1, task.text + shared, task-body(task), above: 5mm)
    }
  }
}
