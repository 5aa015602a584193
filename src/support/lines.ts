export function withLineFeeds(text: string): string {
  return text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** Finds lines by offset, in a time that depends on the distance from the last offset asked for. */
export function lineFinder(text: string): (offset: number) => number {
  let [position, line] = [0, 1];
  return (offset) => {
    for (; position < offset; position++) if (text[position] === "\n") line += 1;
    for (; position > offset; position--) if (text[position - 1] === "\n") line -= 1;
    return line;
  };
}
