import { posix } from "node:path";
import { commandLine, prepend, quote, script } from "../../../support/shell.js";
import { type Files, upFrom } from "../../files.js";
import { ROOT } from "../../plan.js";
import type { Ecosystem, Recipe } from "../ecosystem.js";
import { STAND_IN_REPOSITORY, USES_GIT } from "../git-history.js";
import { pythonImage } from "../images.js";
import { type Pyproject, pyprojectAt, type Requirements, requirementsOf } from "./manifest.js";
import { nestedProjects, testCommandOf } from "./tests.js";

const VENV_TOOL = `${ROOT}/tools/python/runproof_venv.py`;

/** A reused environment's compiled packages need its own version of Python. */
export const CREATE_VENV = `"$(command -v "python$(cat ${ROOT}/reused/version 2>/dev/null || echo 3)" || echo python3)" ${VENV_TOOL} create`;
export const FINISH_VENV = `python ${VENV_TOOL} finish`;

export function pipInstall(args: readonly string[]): string | undefined {
  return args.length === 0 ? undefined : `python -m pip install ${commandLine(args)}`;
}

function withPip(
  files: Files,
  root: string,
  pyproject: Pyproject,
  needs: Requirements,
  pytest: string[],
): Partial<Recipe> {
  const { isBroken, project, tool, "build-system": buildSystem } = pyproject;
  const isPackage =
    (isBroken || buildSystem !== undefined || files.has(root, "setup.py")) && tool.poetry["package-mode"] !== false;
  const dependencies = pipInstall([...needs.own, ...needs.further, ...pytest]);
  if (!isPackage) {
    // Many an application has a [project] table, and cannot be built.
    const itself =
      project.name !== undefined && "python -m pip install --retries 0 --no-deps -e . >/dev/null 2>&1 || true";
    return { install: script(dependencies, itself) };
  }
  const itself = needs.extras.length === 0 ? "." : `.[${needs.extras.join()}]`;
  return { install: pipInstall(["-e", itself, ...needs.further, ...pytest]), offlineInstall: dependencies ?? ":" };
}

function withUv({ extras, groups }: Requirements, pytest: string[], isMember: boolean): Partial<Recipe> {
  const flags = [...extras.flatMap((name) => ["--extra", name]), ...groups.flatMap((name) => ["--group", name])];
  return {
    install: script(
      `uv sync ${commandLine([...(isMember ? ["--all-packages"] : []), ...flags])}`,
      pytest.length > 0 && "python -c 'import pytest' 2>/dev/null || uv pip install pytest",
    ),
  };
}

async function uvWorkspaceOf(files: Files, root: string): Promise<string | undefined> {
  for (const folder of upFrom(root))
    if ((await pyprojectAt(files, folder)).tool.uv.workspace !== undefined) return folder;
  return undefined;
}

/** A requirement that is a folder of the project's is installed as a copy. */
async function copiesOwnCode(files: Files, root: string, manifests: string): Promise<boolean> {
  const lists = files.under(root).filter((path) => /requirements.*\.txt$/.test(path));
  const texts = await Promise.all(lists.map((path) => files.text(root, path)));
  return texts.some((text) => /^\s*\.|\bfile:/m.test(text)) || /@ *(file:|\{root)|\{ *path *= *"\./.test(manifests);
}

export const python: Ecosystem = {
  name: "Python",
  runtime: "python",
  sources: /\.py[ix]?$/,
  manifest: /(^|\/)(pyproject\.toml|setup\.(py|cfg)|[\w-]*requirements[\w-]*\.txt|pytest\.ini|tox\.ini|manage\.py)$/,
  inputs:
    /(^|\/)(pyproject\.toml|setup\.(py|cfg)|uv\.(lock|toml)|\.python-version|.*(requirements|constraints).*\.(txt|in)|.*\.whl)$/,
  command: /\b(python[\d.]*|pytest|pip|uv|tox|nox|poetry|hatch|coverage)\b/,
  example: "setup: pip install -e . pytest\ntest-command: python -m pytest",
  smoke: async () => (await import("./smoke.js")).pythonSmoke,

  async recipe(files, root, reuses) {
    const [pyproject, tests, workspace] = await Promise.all([
      pyprojectAt(files, root),
      testCommandOf(files, root),
      uvWorkspaceOf(files, root),
    ]);
    const needs = await requirementsOf(files, root, pyproject);
    const manifests = (
      await Promise.all(["pyproject.toml", "setup.py", "setup.cfg"].map((name) => files.text(root, name)))
    ).join("\n");
    const usesUv = workspace !== undefined || files.has(root, "uv.lock") || manifests.includes("[tool.uv.sources");
    const pytest = tests?.usesPytest ? ["pytest"] : [];
    const sources = [".", ...(files.has(root, "src/__init__.py") ? [] : ["src"])];
    const { python: poetryRange } = pyproject.tool.poetry.dependencies;
    const range = pyproject.project["requires-python"] ?? /python_requires *= *["']?([^"'\n]+)/.exec(manifests)?.[1];
    return {
      image: await pythonImage(files, root, range ?? (typeof poetryRange === "string" ? poetryRange : "")),
      prelude: script(
        `export VIRTUAL_ENV=${ROOT}/venv UV_PROJECT_ENVIRONMENT=${ROOT}/venv`,
        // Ahead of a copy of the project that the job has installed.
        ...(reuses ? sources : []).map((folder) =>
          prepend("PYTHONPATH", `${ROOT}/${quote(posix.join("build", root, folder))}`),
        ),
      ),
      before: script(
        CREATE_VENV,
        USES_GIT.test(manifests) && STAND_IN_REPOSITORY,
        usesUv && !reuses && `uv --version >/dev/null 2>&1 || python -m pip install --target ${ROOT}/opt uv`,
      ),
      ...(usesUv ? withUv(needs, pytest, workspace !== undefined) : withPip(files, root, pyproject, needs, pytest)),
      after: `${FINISH_VENV} ${commandLine(sources)}`,
      installBuilds:
        files.under(root).some((path) => /\.(pyx|c|cc|cpp|rs|proto)$/.test(path)) ||
        (await copiesOwnCode(files, root, manifests)),
      test: tests?.command,
    };
  },

  async concerned(files, root) {
    const top = await uvWorkspaceOf(files, root);
    return top === undefined
      ? [root]
      : [top, ...(await nestedProjects(files, top)).map((folder) => posix.join(top, folder))];
  },
};
