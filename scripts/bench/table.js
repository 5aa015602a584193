// Markdown, a row at a time, since a row can take minutes.
export function printRow(cells) {
  console.log(`| ${cells.join(" | ")} |`);
}

export function printTable(title, columns) {
  console.log(`\n${title}\n`);
  printRow(columns);
  printRow(columns.map(() => "---"));
}
