// The direction of imports. docs/architecture.md says what each folder is for.
const FACES = ["cli", "github", "library"];

/** A folder imports only from those after it. */
const LAYERS = [
  ...["run", "gates", "scoring", "project", "test-changes", "config", "change"],
  ...["languages", "sandbox", "report", "secrets", "support"],
];

const within = (folders) => `^src/(${folders.join("|")})/`;
const ENTRY_POINTS = "^src/[^/]+$";
const UNLISTED = { path: "^src/[^/]+/", pathNot: within([...FACES, ...LAYERS]) };

const rule = (name, from, to) => ({ name, severity: "error", from, to });

module.exports = {
  forbidden: [
    rule("no-circle", {}, { circular: true }),
    rule("no-unlisted-folder", UNLISTED, {}),
    rule("no-unlisted-folder", {}, UNLISTED),
    rule("no-face-to-face", { path: within(FACES) }, { path: [within(FACES), ENTRY_POINTS], pathNot: "^src/$1/" }),
    ...LAYERS.map((layer, index) =>
      rule(
        `no-upward-import-from-${layer}`,
        { path: within([layer]) },
        { path: "^src/", pathNot: within(LAYERS.slice(index)) },
      ),
    ),
    // $1 is the importing gate's own folder. The files beside the folders, and shared/, may import no gate.
    rule(
      "no-gate-to-gate",
      { path: "^src/gates/([^/]+)" },
      { path: "^src/gates/[^/]+/", pathNot: "^src/gates/($1|shared)/" },
    ),
    rule(
      "only-the-list-names-a-gate",
      { path: "^src/", pathNot: ["^src/gates/", "^src/run/gates\\.ts$"] },
      { path: "^src/gates/[^/]+/", pathNot: "^src/gates/shared/" },
    ),
  ],
  options: { includeOnly: "^src/", tsPreCompilationDeps: true },
};
