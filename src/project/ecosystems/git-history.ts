/** The checkout's `.git` never enters a sandbox. Tools that ask git for a version, or install hooks, get this one. */
export const STAND_IN_REPOSITORY = `
(cd "$RUNPROOF_ROOT/build" && git init -q && git add -A && git -c user.name=runproof -c user.email= commit -qm copy &&
  git tag v999.0.0) >/dev/null 2>&1 ||
  export SETUPTOOLS_SCM_PRETEND_VERSION=999.0.0 PDM_BUILD_SCM_VERSION=999.0.0 POETRY_DYNAMIC_VERSIONING_BYPASS=999.0.0`;

export const USES_GIT =
  /setuptools[-_](scm|git)|hatch-vcs|versioneer|versioningit|dynamic-versioning|\bpbr\b|source *= *"(scm|vcs)"|"[^"\n]*\b(git [a-z]|husky|lefthook|simple-git-hooks)/;
