// Lays out a document of any kind.

#import "parts.typ": *
#import "handouts.typ": *
#import "exams.typ": exam, exam-key
#import "slides.typ": slides

#set page(paper: data.paper, margin: (x: 17mm, top: 14mm, bottom: 18mm), footer-descent: 4mm)
#set text(font: "Libertinus Serif", size: 11.5pt, ligatures: false, lang: if data.lang.len() in (2, 3) { data.lang } else { "en" })
#set par(leading: 0.55em, spacing: 0.8em)
#show raw: set text(size: 1.02em)
#show heading.where(level: 1): set text(size: 20pt)
#show heading.where(level: 2): set text(size: 12.5pt)
#show heading.where(level: 2): set block(above: 1.1em, below: 0.6em)
#set outline(depth: 1)

#if data.kind == "sheets" {
  set document(title: data.sheets.first().title)
  for one in data.sheets {
    // Printed on both sides, each variant is a leaf of its own.
    pagebreak(weak: true, to: if not data.compact { "odd" })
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
} else if data.kind == "exam" {
  set document(title: data.title)
  for group in data.groups {
    pagebreak(weak: true)
    counter(page).update(1)
    exam(group)
  }
} else if data.kind == "exam_key" {
  set document(title: data.title + ": " + t.key)
  exam-key()
} else if data.kind == "slides" {
  set document(title: data.title)
  slides()
} else {
  set document(title: t.cutouts)
  cutouts()
}
