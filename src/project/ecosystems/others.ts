// Languages whose tests are read from a JUnit file, so the user has to give the command.
import { prepend } from "../../support/shell.js";
import type { Ecosystem } from "./ecosystem.js";

export const go: Ecosystem = {
  name: "Go",
  sources: /\.go$/,
  manifest: /(^|\/)go\.mod$/,
  inputs: /(^|\/)go\.(mod|sum|work)$/,
  command: /\b(go|gotestsum)\b/,
  example:
    "setup: go mod download && go install gotest.tools/gotestsum@latest\ntest-command: gotestsum --junitfile report.xml ./...",
  async recipe(files, root) {
    const version = [...(await files.text(root, "go.mod")).matchAll(/^(?:toolchain )?go ?(1\.\d+)/gm)].at(-1)?.[1];
    return {
      image: `golang:${version ?? "1"}`,
      // The image's own GOPATH is read-only.
      prelude: `export GOPATH="$HOME/go"\n${prepend("PATH", '"$HOME/go/bin"')}`,
      install: "go mod download",
    };
  },
};

function other(
  name: string,
  sources: RegExp,
  manifest: RegExp,
  command: RegExp,
  image: string,
  prelude?: string,
): Ecosystem {
  return {
    name,
    sources,
    manifest,
    inputs: manifest,
    command,
    example: `image: ${image}\nsetup: <the command that downloads its dependencies>\ntest-command: <a command that writes a JUnit file>`,
    recipe: () => Promise.resolve({ image, prelude }),
  };
}

// prettier-ignore
export const others = [
  other("Rust", /\.rs$/, /(^|\/)Cargo\.toml$/, /\bcargo\b/, "rust:1", 'export CARGO_HOME="$HOME/.cargo"'),
  other("Maven", /\.(java|kt|scala)$/, /(^|\/)pom\.xml$/, /\bmvnw?\b/, "maven:3", 'export MAVEN_OPTS="-Duser.home=$HOME"'),
  other("Gradle", /\.(java|kt|groovy)$/, /(^|\/)build\.gradle(\.kts)?$/, /\bgradlew?\b/, "gradle:jdk21", 'export GRADLE_USER_HOME="$HOME/.gradle"'),
  other("Ruby", /\.rb$/, /(^|\/)Gemfile$/, /\b(bundle|rspec|rake)\b/, "ruby:3", 'export GEM_HOME="$HOME/gems" BUNDLE_APP_CONFIG="$HOME/gems"'),
  other("PHP", /\.php$/, /(^|\/)composer\.json$/, /\b(composer|php(unit)?)\b/, "composer:2", 'export COMPOSER_HOME="$HOME/.composer"'),
  other(".NET", /\.[cf]s$/, /\.(sln|[cf]sproj)$/, /\bdotnet\b/, "mcr.microsoft.com/dotnet/sdk:8.0"),
];

/** For a command that belongs to none of them. Its image has a C compiler and make. */
export const unknown = other(
  "other",
  /\.(c|cc|cpp|h|swift|exs?|dart|zig|hs|lua|clj)$/,
  /^(CMakeLists\.txt|Package\.swift|mix\.exs)$/,
  /$^/,
  "node:24",
);
