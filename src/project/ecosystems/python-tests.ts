import { posix } from "node:path";
import { roleOf } from "../../change/roles.js";
import { commandLine, quote } from "../../support/shell.js";
import { type Files, isUnder, upFrom } from "../files.js";

const TEST_FILE = /(^|\/)(test_[^/]*|[^/]*_test|tests?)\.py$/;
const PYTEST_STYLE = /^(import|from) pytest\b|^(async )?def test|^class Test\w*(\(\))?:/m;
const CONFIG_FILES = ["pyproject.toml", "setup.cfg", "setup.py", "tox.ini", "requirements.txt"];
const MAX_TESTS_READ = 300;

/** Projects within a project, from its root. They have their own dependencies. */
export function nestedProjects(files: Files, root: string): string[] {
  const manifests = files
    .under(root)
    .filter((path) => /\/(pyproject\.toml|setup\.py)$/.test(path) && roleOf(path) !== "test");
  const folders = manifests
    .map((path) => posix.dirname(path))
    .filter((folder) => !files.has(root, `${folder}/__init__.py`));
  return [...new Set(folders)];
}

export async function testCommandOf(
  files: Files,
  root: string,
): Promise<{ command: string; usesPytest: boolean } | undefined> {
  const nested = nestedProjects(files, root);
  const tests = files
    .under(root)
    .filter(
      (path) => TEST_FILE.test(path) && roleOf(path) === "test" && !nested.some((folder) => isUnder(folder, path)),
    );
  if (tests.length === 0) return undefined;
  const read = (names: readonly string[]): Promise<string[]> =>
    Promise.all(names.map((name) => files.text(root, name)));
  const namesPytest =
    files.under(root).some((path) => /(^|\/)(conftest\.py|pytest\.(ini|toml))$/.test(path)) ||
    (await read(CONFIG_FILES)).some((text) => text.includes("pytest")) ||
    (await read(tests.slice(0, MAX_TESTS_READ))).some((text) => PYTEST_STYLE.test(text));
  const command = namesPytest ? undefined : unittestCommand(files, root, tests);
  if (command !== undefined) return { command, usesPytest: false };
  // By default pytest collects no tests.py.
  const named = tests.every((path) => /(^|\/)tests?\.py$/.test(path)) ? tests : [];
  const args = [...nested.map((folder) => `--ignore=${folder}`), ...named];
  return { command: `python -m pytest --continue-on-collection-errors ${commandLine(args)}`.trim(), usesPytest: true };
}

/** Undefined where unittest's discovery would miss a file. */
function unittestCommand(files: Files, root: string, tests: readonly string[]): string | undefined {
  if (files.has(root, "manage.py")) return "python manage.py test";
  const startOf = (path: string): string | undefined =>
    upFrom(posix.dirname(path)).find((folder) => folder === "." || !files.has(root, `${folder}/__init__.py`));
  const [start = ".", ...others] = new Set(tests.map(startOf));
  if (others.length > 0 || tests.some((path) => !posix.basename(path).startsWith("test"))) return undefined;
  return `python -m unittest discover -s ${quote(start)}`;
}
