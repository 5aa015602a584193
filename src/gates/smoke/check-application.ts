// Does the project still build, and does its server still answer?
import { type Failed, failed, passed, type Skipped, skipped } from "../../report/verdict.js";
import { anyWordOf } from "../../support/words.js";
import { type Note, type Warning, warning } from "../note.js";
import type { Cause } from "./command-output.js";
import { type Attempt, type Commands, commandsOf, tryBuild, tryStart, type Variables } from "./commands.js";
import type { Installed } from "./installed.js";
import type { Problems } from "./problems.js";
import type { TouchedProject } from "./touched-projects.js";

export interface ApplicationSetting {
  touched: TouchedProject;
  head: Installed;
  base: () => Promise<Installed | undefined>;
  problems: Problems;
  /** The files that earlier gates have failed. */
  failedElsewhere: ReadonlySet<string>;
  placeholders: (onlyNew: boolean) => Promise<Variables>;
}

interface Step {
  name: "build" | "server";
  reason: Failed["reason"];
  /** Undefined where that side has no such command. */
  attempt(on: Installed, variables: Variables): Promise<Attempt | undefined>;
}

export interface ApplicationNote extends Note {
  name: Step["name"];
}

export async function checkApplication(commands: Commands, setting: ApplicationSetting): Promise<ApplicationNote[]> {
  const { head, touched } = setting;
  const commandsOn = (on: Installed): Promise<Commands> =>
    on === head ? Promise.resolve(commands) : commandsOf(on, touched.runner);
  const build: Step = {
    name: "build",
    reason: "build-failed",
    async attempt(on, variables) {
      const own = (await commandsOn(on)).build;
      return own && tryBuild(on, own, variables);
    },
  };
  const built = commands.build && (await checkStep(build, setting));
  const isBuilt = built === undefined || built.result.status === "passed";
  const isBroken =
    built?.result.status === "failed" ||
    (built?.result.status === "skipped" && built.result.reason === "already-reported");

  // The build's files are there only for the first attempt.
  let isFresh = true;
  const server: Step = {
    name: "server",
    reason: "server-failed",
    async attempt(on, variables) {
      const own = await commandsOn(on);
      const start = isBuilt ? own.start : own.startUnbuilt;
      if (start && isBuilt && !isFresh && own.build && (await tryBuild(on, own.build, variables)).end !== "worked")
        return undefined;
      isFresh = false;
      return start && tryStart(on, start, touched.runner, variables);
    },
  };
  if (commands.start === undefined) return built ? [built] : [];
  const served: ApplicationNote =
    isBroken || !(isBuilt || commands.startUnbuilt)
      ? {
          name: "server",
          result: skipped(
            isBroken ? "already-reported" : "needs-setup",
            "The server was not started, as the build did not pass.",
          ),
        }
      : await checkStep(server, setting);
  return built ? [built, served] : [served];
}

async function checkStep(step: Step, setting: ApplicationSetting): Promise<ApplicationNote> {
  const { head, problems, failedElsewhere } = setting;
  const { name } = step;
  const attempt = (await step.attempt(head, {})) as Attempt;
  const { end, how, output, cause, at } = attempt;
  if (end === "worked") return { name, at, result: passed(`The ${name} ${how}.`) };
  if (end === "undecided") {
    const result = await undecided(step, attempt, setting);
    return { name, at: result.status === "warning" ? (at ?? changedFile(setting)) : at, output, result };
  }

  const said = `The ${name} ${how}: ${cause.line}`;
  const isNamed = (file: string): boolean => anyWordOf([file, file.replace(`${head.plan.root}/`, "")]).test(output);
  const suspected = problems.all
    .filter(({ at: { file } }) => isNamed(file))
    .flatMap(({ at: { file } }) => problems.suspected(file, cause.line, cause.at?.line) ?? [])[0];
  if (suspected) problems.confirm(suspected, said, output);
  const known = [
    ...failedElsewhere,
    ...problems.all.filter(({ result }) => result.status === "failed").map(({ at: { file } }) => file),
  ].find(isNamed);
  if (known !== undefined)
    return {
      name,
      at,
      result: skipped("already-reported", `The ${name} stops at the fault that is reported in ${known}.`),
    };

  const excuse = await excuseOf(step, cause, said, setting);
  return excuse
    ? { name, at, output, result: excuse }
    : { name, at: cause.at ?? at ?? changedFile(setting), output, result: failed(step.reason, said) };
}

/** Where neither an error nor a manifest gives a place. */
function changedFile({ touched: { paths, project } }: ApplicationSetting): Note["at"] {
  const file = paths[0] ?? project.codebase.files.find(({ status }) => status !== "deleted")?.path;
  return file === undefined ? undefined : { file, line: 1 };
}

/** A server may fall silent for lack of something that it does not name, so that only warns. */
async function undecided(step: Step, attempt: Attempt, setting: ApplicationSetting): Promise<Skipped | Warning> {
  const said = `The ${step.name} ${attempt.how}.`;
  const need = needOf(step, attempt.cause.needs);
  if (need ?? attempt.isRefused) return need ?? skipped("needs-setup", said);
  const mayBeNew = step.name === "server" && Object.keys(await setting.placeholders(true)).length === 0;
  const base = mayBeNew ? await setting.base() : undefined;
  return base && (await step.attempt(base, {}))?.end === "worked"
    ? warning(step.reason, `${said} It answered before the change. Check that it still starts and answers.`)
    : skipped("waits-forever", said);
}

function needOf({ name }: Step, [need]: Cause["needs"]): Skipped | undefined {
  return need && skipped(need.reason, `The ${name} cannot be checked here, as it needs ${need.what}: ${need.line}`);
}

/** Then no install would bring it. */
async function isUndeclared(name: string | undefined, { touched, head }: ApplicationSetting): Promise<boolean> {
  if (name === undefined) return false;
  const declared = await touched.runner.declared(head.files, head.plan.root);
  // Vite asks for `sass-embedded`, and takes `sass` too.
  return declared !== undefined && !declared.named.some((own) => name === own || name.startsWith(`${own}-`));
}

/** Why the failure may not be the change's own, if it may not. */
async function excuseOf(
  step: Step,
  cause: Cause,
  said: string,
  setting: ApplicationSetting,
): Promise<Skipped | undefined> {
  const base = await setting.base();
  const before = base && (await step.attempt(base, {}));
  const old = before?.cause;
  const workedBefore = before?.end === "worked";
  const failsOnBase = skipped("fails-on-base", `${said}\nIt does not work on the base either.`);
  if (cause.isOwn) return before && !workedBefore && old?.isOwn ? failsOnBase : undefined;
  if (await isUndeclared(cause.wantedPackage, setting)) return before && !workedBefore ? failsOnBase : undefined;

  // What the base complains of and survives is no cause.
  const need = needOf(
    step,
    cause.needs.filter(({ what }) => !workedBefore || !old?.needs.some((other) => other.what === what)),
  );
  if (need) return need;
  if (before && !workedBefore) return failsOnBase;

  const variables = await setting.placeholders(workedBefore);
  const again = Object.keys(variables).length > 0 ? await step.attempt(setting.head, variables) : undefined;
  if (again && (again.end !== "failed" || again.cause.line !== cause.line))
    return needOf(step, [{ reason: "needs-input", what: "an environment variable", line: cause.line }]);
  if (workedBefore || (cause.isSlip && !cause.lacksTool && cause.at)) return undefined;
  return skipped(
    "needs-setup",
    `${said}\nThis may not be the code's own error, and there is no base on which it works.`,
  );
}
