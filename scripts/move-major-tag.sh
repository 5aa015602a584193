#!/usr/bin/env bash
# Points the tag vMAJOR on origin at the release vMAJOR.MINOR.PATCH, unless that major has a later one.
set -euo pipefail

fail() { echo "$*" >&2; exit 1; }

tag=${1:-}
[[ $tag =~ ^(v[0-9]+)\.[0-9]+\.[0-9]+$ ]] || fail "\"$tag\" is no release. Give a tag such as v1.2.3."
major=${BASH_REMATCH[1]}
commit=$(git rev-parse --verify "refs/tags/$tag^{commit}")
version=$(git show "$commit:package.json" | node -p 'JSON.parse(fs.readFileSync(0, "utf8")).version')
[[ v$version == "$tag" ]] || fail "package.json says $version at $tag. Set the version, run 'npm run bundle', and tag that commit."

latest=$(git ls-remote --tags --refs origin "$major.*" | grep -Eo "$major\.[0-9]+\.[0-9]+$" | sort --version-sort | tail -n 1) ||
  fail "origin has no tag $tag. Push it first."
if [[ $latest == "$tag" ]]; then
  git push --force origin "$commit:refs/tags/$major"
else
  echo "$major stays: the latest release on origin is $latest."
fi
