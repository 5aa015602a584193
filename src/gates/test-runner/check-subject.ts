import type { Subject } from "../../change/change.js";
import type { CodeBlock } from "../../change/block.js";
import type { Config, Strictness } from "../../config/config.js";
import type { Place } from "../../report/report.js";
import { failed, inconclusive, skipped, type Verdict } from "../../report/verdict.js";
import { type GateContext, type GateOutput, joinOutputs } from "../gate.js";
import { blockName, excerptOf, locate } from "../shared/place.js";
import { applyStrictness, strictnessOf } from "../shared/strictness.js";
import { runnerWithImports } from "./importing.js";
import type { UnitResult, Spot, UnitWarning } from "../shared/blocks/unit.js";
import { listedBlocks } from "./listed.js";
import { readWithText } from "./reading.js";
import { TESTS_NAME, testsBlockOf, unitsOf } from "./units.js";

const NAME = "test-runner";

export async function checkSubject(subject: Subject, context: GateContext, advance: () => void): Promise<GateOutput> {
  const { config } = context;
  const tests = testsBlockOf(subject);
  const blocks = [...listedBlocks(subject), ...(tests ? [tests] : [])];
  if (blocks.length === 0) {
    const place = { id: `${NAME}:${subject.id}`, name: "response", ...locate(subject) };
    const check = { ...place, ...skipped("nothing-to-run", "It has no TypeScript, JavaScript or Python block.") };
    return { checks: subject.kind === "response" ? [check] : [], warnings: [] };
  }

  const outOfScope = scopeVerdict(subject, config);
  const units = outOfScope ? [] : await unitsOf(subject, tests);
  const resultOf = runnerWithImports(subject, units, context);
  const outputs = blocks.map(async (block) => {
    const unit = units.find((candidate) => candidate.block === block);
    const result = unit
      ? readWithText(await resultOf(unit), unit, units, subject)
      : { verdict: outOfScope ?? notRunnable(block, block === tests && units.length > 0) };
    advance();
    return blockOutput(subject, block, result, strictnessOf(subject, config));
  });
  return joinOutputs(await Promise.all(outputs));
}

function scopeVerdict({ agent }: Subject, { blocks: { agents } }: Config): Verdict | undefined {
  if (agent === undefined || agents === undefined || agents.includes(agent)) return undefined;
  return skipped("other-agent", `Blocks run only for ${agents.join(" and ")}, and this is from ${agent}.`);
}

/** Tests that do not run must not leave the verdict to blocks that do. */
function notRunnable({ noRun, language }: CodeBlock, testsOtherCode: boolean): Verdict {
  if (noRun) return skipped("marked-no-run", "It is marked as not to be run.");
  if (language === "")
    return failed(
      "missing-code",
      "The response has no tagged code block for its tests to run, and the record names no `language`.",
    );
  const message = `Only TypeScript, JavaScript and Python are run, and this is ${language}.`;
  return testsOtherCode ? inconclusive("tests-not-run", message) : skipped("unsupported-language", message);
}

function blockOutput(
  subject: Subject,
  block: CodeBlock,
  result: UnitResult & { warnings?: UnitWarning[] },
  strictness: Strictness,
): GateOutput {
  const { verdict, at, output, swallowed } = result;
  const place = { ...placeOf(subject, block, at), output: verdict.status === "failed" ? output : undefined };
  const { checks, warnings } = applyStrictness(subject, strictness, { ...place, ...verdict });
  const warn = ({ result: { reason, message }, at: spot }: UnitWarning, suffix: string): void => {
    const { id, ...where } = placeOf(subject, block, spot);
    warnings.push({ id: `${id}:${suffix}`, ...where, reason, message });
  };
  if (swallowed) warn(swallowed, "caught");
  result.warnings?.forEach((warning, index) => warn(warning, `output-${index + 1}`));
  return { checks, warnings };
}

function placeOf(subject: Subject, block: CodeBlock, at: Spot | undefined): Place {
  const number = subject.blocks.indexOf(block) + 1;
  const excerpt = at && excerptOf(at.unit.block, at.line);
  const where = locate(subject, excerpt?.faultLine ?? block.line);
  const isInTests = !subject.blocks.includes(at?.unit.block ?? block);
  return {
    id: `${NAME}:${subject.id}:${number || TESTS_NAME}`,
    name: number === 0 ? TESTS_NAME : blockName(subject, block),
    ...where,
    line: isInTests ? subject.tests?.recordLine : where.line,
    excerpt,
  };
}
