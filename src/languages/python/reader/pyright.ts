// Runs pyright on a copy of the Python files. It gets no interpreter and no setting of the project's, so it runs none
// of the project's code, and takes whatever comes from a package as unknown.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { runApart } from "../../../sandbox/workspace/limited.js";
import { assetPath } from "../../../support/assets.js";
import { isInside } from "../../../support/paths.js";
import { removeTree } from "../../../support/remove-tree.js";
import { scratchPath } from "../../../support/scratch.js";
import { lastLine } from "../../../support/words.js";
import { NotRead } from "../../reader.js";

const TIMEOUT_MS = 120_000;

const SETTINGS = {
  typeCheckingMode: "off",
  pythonPlatform: "Linux",
  typeshedPath: "typeshed",
  reportCallIssue: "error",
  reportAttributeAccessIssue: "error",
};

export interface PyrightError {
  file: string;
  line: number;
  column: number;
  message: string;
}

interface Output {
  generalDiagnostics: {
    file: string;
    rule?: string;
    message: string;
    range?: { start: { line: number; character: number } };
  }[];
}

function writeAll(folder: string, texts: Iterable<[string, string]>): void {
  for (const [name, text] of texts) {
    const path = join(folder, name);
    if (!isInside(folder, path)) continue;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
}

/** `foldersOf` gives those from which a file imports modules by their full names, in order. */
export async function checkTypes(
  texts: ReadonlyMap<string, string>,
  paths: readonly string[],
  foldersOf: (path: string) => string[],
  { runId, signal }: { runId: string; signal: AbortSignal },
): Promise<PyrightError[]> {
  const scratch = scratchPath(runId);
  const code = join(scratch, "code");
  try {
    mkdirSync(scratch, { mode: 0o700 });
    const stubs = JSON.parse(readFileSync(assetPath("pyright/typeshed.json"), "utf8")) as Record<string, string>;
    // Each file has its own, since two programs of one repository can each have a `utils.py`.
    const executionEnvironments = paths.map((path) => ({
      root: join(code, path),
      extraPaths: foldersOf(path).map((folder) => join(code, folder)),
    }));
    const extraPaths = [...new Set(executionEnvironments.flatMap((own) => own.extraPaths))];
    const settings = { ...SETTINGS, extraPaths, executionEnvironments };
    writeAll(join(scratch, "typeshed"), Object.entries(stubs));
    writeAll(code, texts);
    writeAll(scratch, [["pyrightconfig.json", JSON.stringify(settings)]]);
    const files = paths.map((path) => join(code, path));
    const { stdout, stderr, exitCode, stoppedBy } = await runApart(
      {
        command: [process.execPath, assetPath("pyright/pyright.js"), "--outputjson", ...files],
        env: { PATH: join(scratch, "no-programs"), TMPDIR: scratch },
        cwd: scratch,
      },
      { timeoutMs: TIMEOUT_MS, signal },
    );
    if (stoppedBy !== null || exitCode > 1 || !stdout.includes("{"))
      throw new NotRead(stoppedBy ? "pyright ran out of time." : `pyright did not finish: ${lastLine(stderr)}`);
    const { generalDiagnostics } = JSON.parse(stdout.slice(stdout.indexOf("{"))) as Output;
    return generalDiagnostics.flatMap(({ file, rule, message, range }) =>
      rule && range
        ? {
            file: relative(code, file).replaceAll("\\", "/"),
            line: range.start.line + 1,
            column: range.start.character,
            message,
          }
        : [],
    );
  } finally {
    removeTree(scratch);
  }
}
