// A press on a column's heading sorts its table; another press turns the order round.

const collator = new Intl.Collator(document.documentElement.lang, { numeric: true });

for (const table of document.querySelectorAll("table.sorts")) {
  const [headings, body] = [[...table.tHead.rows[0].cells], table.tBodies[0]];
  headings.forEach((heading, column) => {
    const value = (row) => row.cells[column].dataset.sort ?? row.cells[column].textContent.trim();
    const button = document.createElement("button");
    button.append(...heading.childNodes);
    heading.append(button);
    button.onclick = () => {
      const way = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
      for (const other of headings) other.removeAttribute("aria-sort");
      heading.setAttribute("aria-sort", way > 0 ? "ascending" : "descending");
      body.append(...[...body.rows].sort((a, b) => way * collator.compare(value(a), value(b))));
    };
  });
}
