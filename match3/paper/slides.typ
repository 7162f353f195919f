// A step's slides. The page is small and is shown large: 11.5 points here are 26 on a slide of the usual width.

#import "parts.typ": *

#let accent = rgb("#4b3fd0")

#let slide(title, body) = page({
  block(below: 4.5mm, text(size: 15pt, weight: "bold", fill: accent, title))
  block(height: 1fr, width: 100%, fitted(body, sizes: (130%, 115%, 100%, 92%, 84%, 77%, 70%)))
})

#let note(body) = block(width: 100%, fill: accent.lighten(90%), inset: 2.5mm, radius: 1.5mm, above: 3mm, body)

#let goal() = {
  let panels = data.picture.map(panel => board(panel, 12mm)).intersperse(text(size: 20pt, sym.arrow.r))
  let picture = grid(columns: calc.max(1, panels.len()), column-gutter: 3mm, align: horizon, ..panels)
  page(align(center + horizon, {
    block(below: 4mm, text(size: 21pt, weight: "bold", fill: accent, data.title))
    context {
      let size = measure(picture)
      if panels != () { scale(calc.min(134mm / size.width, 44mm / size.height, 1.5) * 100%, reflow: true, picture) }
    }
    block(above: 3mm, text(size: 13pt, rich(data.caption)))
  }))
}

#let marked(lines, place) = block(stroke: (left: 1.5pt), inset: (left: 1.5mm), stack(..lines.enumerate().map(((at, line)) => block(
  fill: if at == place { rgb("#ffe27a") }, inset: 1mm, raw(if line == "" { " " } else { line }),
))))

#let slides() = {
  set page(width: 150mm, height: 84.4mm, margin: (x: 6mm, top: 5mm, bottom: 4mm))
  goal()
  slide(t.slide_idea, list(spacing: 0.9em, ..data.idea.map(rich)))
  if "prediction" in data {
    let task = data.prediction
    slide(t.slide_predict, { par(rich(task.text)); task-body(task + (key: none), small: true) })
    slide(t.slide_predicted, task-body(task, small: true))
    slide(t.slide_why, par(rich(task.why)))
  }
  if "problem" in data {
    let problem = data.problem
    let first = problem.trace + (ask: problem.trace.ask.slice(0, if problem.trace.trace == none { 2 } else { 1 }))
    for task in (first + (key: none), first) { slide(t.slide_trace, task-body(task, small: true)) }
    let (run, should, does) = problem.evidence
    slide(t.slide_mistake, {
      flow((marked(problem.wrong, problem.place), stack(
        spacing: 3mm, raw(run),
        grid(columns: 2, gutter: 3mm, emph(t.should_be), raw(should), emph(t.but_is), answered(does)),
      )))
      note(rich(problem.mistake))
    })
    slide(t.slide_exit, text(size: 14pt, rich(problem.exit)))
    slide(t.slide_exit, { text(size: 12pt, rich(problem.exit)); note(text(size: 13pt, rich(problem.exit_answer))) })
  }
}
