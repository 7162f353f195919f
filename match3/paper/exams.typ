// An exam or a quiz, and its key.

#import "parts.typ": *

#let about() = joined(say("covers", steps: data.covers), say("time", minutes: data.minutes))
#let foot(title, group) = footer(title, say("covers", steps: data.covers), variant(group), say("groups", count: data.groups.len()), seed)
#let asked(task) = task.text + " " + say("worth", points: task.points).replace(" ", "\u{a0}")

#let exam(group) = {
  set page(footer: foot(data.title, group))
  grid(
    columns: (3fr, 1.1fr, 1.7fr), column-gutter: 4mm,
    ..(t.name, t.class, t.school_number).map(label => [#label #blank(1fr, none)]),
  )
  headline(data.title, group-box(group))
  let points = group.tasks.map(task => task.points)
  grid(columns: (1fr, auto), column-gutter: 4mm, about(), text(size: 10pt, table(
    columns: (auto,) + (10mm,) * points.len() + (auto,), stroke: thin, align: center + horizon, inset: 1.5mm,
    t.question, ..range(points.len()).map(at => str(at + 1)), t.total,
    t.points, ..points.map(str), str(points.sum()),
    box(height: 4.5mm, t.earned),
  )))
  // Three to a side, so that an exam is one leaf.
  for (side, tasks) in group.tasks.enumerate().chunks(3).enumerate() {
    if side > 0 { pagebreak() }
    block(height: 1fr, width: 100%, above: 4mm, fitted({
      v(1.5mm)
      for (at, task) in tasks { numbered(at + 1, asked(task), task-body(task)) }
    }))
  }
}

#let exam-key() = {
  set text(size: 10pt)
  for (nth, group) in data.groups.enumerate() {
    set page(footer: foot(t.key, group))
    headline(data.title + ": " + t.key, group-box(group))
    if nth == 0 {
      par(about())
      par(t.key_about)
      heading(level: 2, t.outcome_table)
      table(
        columns: (auto, auto, 1fr, 2fr, auto), stroke: thin, inset: 1.5mm,
        ..(t.question, t.kind, t.step, t.tests, t.points).map(strong),
        ..group.tasks.enumerate().map(((at, task)) => (
          str(at + 1), t.at("asks_" + task.key.asks), task.key.step, rich(task.key.outcome), str(task.points),
        )).flatten(),
      )
    }
    for (at, task) in group.tasks.enumerate() {
      numbered(at + 1, asked(task), above: 6mm, {
        task-body(task)
        grid(
          columns: 2, column-gutter: 2.5mm, row-gutter: 0.6em, align: (right, left),
          ..task.key.credit.map(((points, what)) => (strong("+" + str(points)), rich(what))).flatten(),
        )
      })
    }
  }
}
