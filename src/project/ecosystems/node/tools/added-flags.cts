// The flags that the preload gives a framework. Tests that run in the framework's process must not see them.
let added = { at: 0, count: 0 };

export = {
  add(flags: readonly string[]): void {
    const { argv } = process;
    added = { at: argv.includes("--") ? argv.indexOf("--") : argv.length, count: flags.length };
    argv.splice(added.at, 0, ...flags);
  },

  /** For a reporter to call: by then the framework has read them. */
  remove(): void {
    process.argv.splice(added.at, added.count);
    added.count = 0;
  },
};
