import type { Progress } from "../gates/gate.js";

const CLEAR_LINE = "\r\x1b[K";
const BAR_WIDTH = 24;

/** One line that is redrawn in place. It writes nothing unless the stream is a terminal. */
export class ProgressLine {
  private readonly isShown: boolean;

  constructor(private readonly stream: NodeJS.WriteStream) {
    this.isShown = stream.isTTY && process.env.TERM !== "dumb";
  }

  readonly update = ({ gate, done, total }: Progress): void => {
    const filled = Math.floor((done / total) * BAR_WIDTH);
    this.draw(`${gate} ${"█".repeat(filled)}${"░".repeat(BAR_WIDTH - filled)} ${done}/${total}`);
  };

  clear(): void {
    this.draw("");
  }

  private draw(text: string): void {
    if (this.isShown) this.stream.write(CLEAR_LINE + text);
  }
}
