// The flags that the preload gives a framework. Tests that run in the framework's process must not see them.
let added = { at: 0, count: 0 };

export = {
  add(flags: readonly string[]): void {
    const { argv } = process;
    added = { at: argv.includes("--") ? argv.indexOf("--") : argv.length, count: flags.length };
    argv.splice(added.at, 0, ...flags);
  },

  /** Takes away a flag that the project gives, with its value. */
  drop(flag: RegExp): void {
    const { argv } = process;
    const at = argv.findIndex((arg) => flag.test(arg));
    if (at > 1) argv.splice(at, /^(\d+|true|false)$/.test(argv[at + 1] ?? "") ? 2 : 1);
  },

  /** For a reporter to call: by then the framework has read them. */
  remove(): void {
    process.argv.splice(added.at, added.count);
    added.count = 0;
  },
};
