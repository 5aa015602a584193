import type { Subject } from "../../change/change.js";
import { type CodeBlock, wholeBlock } from "../../change/block.js";
import { languageOf } from "../../languages/languages.js";
import { blockName } from "../shared/place.js";
import type { Unit } from "../shared/blocks/unit.js";

export const TESTS_NAME = "tests";

/** A record's tests are in its `language`, or else in that of its last block that we can run. */
export function testsBlockOf({ tests, blocks }: Subject): CodeBlock | undefined {
  if (tests === undefined) return undefined;
  const own = blocks.findLast(({ language }) => languageOf(language)) ?? blocks.at(-1);
  return wholeBlock(tests.code, tests.tag ?? own?.language ?? "");
}

/** The subject's code that we can run, in order, the tests last. */
export async function unitsOf(subject: Subject, tests: CodeBlock | undefined): Promise<Unit[]> {
  const units: Unit[] = [];
  for (const block of [...subject.blocks, ...(tests ? [tests] : [])]) {
    const language = block.noRun ? undefined : await languageOf(block.language)?.load();
    if (language === undefined) continue;
    const role = block === tests ? "tests" : subject.kind === "source" ? "program" : "block";
    const name = block === tests ? TESTS_NAME : blockName(subject, block);
    const snippet = language.read(block.code, block.language, role);
    // What a document imports is its project's. Above a block that imports a file, the prose names that file.
    const file = subject.kind === "response" && block.file && !snippet.imports(block.file) ? block.file : undefined;
    units.push({ block, name, role, language, file, snippet });
  }
  return units;
}
