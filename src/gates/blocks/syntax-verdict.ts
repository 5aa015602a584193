import { looksLikeCode } from "../../change/code-blocks.js";
import type { SyntaxFault } from "../../languages/language.js";
import { failed, inconclusive, skipped, type Verdict } from "../../report/verdict.js";
import { isAnnounced, onPurpose } from "./announced.js";
import { type Judgement, lineText, type Unit } from "./judgement.js";

const SHELL_COMMAND =
  /^\s*(?:\$ +\w|(?:sudo|pip3?|pipx|uv|conda|poetry|npm|npx|yarn|pnpm|bun|deno|node|tsc|python[\d.]*|pytest|git|cd|mkdir|curl|wget|brew|apt|apt-get|docker) +[\w.~/"'-]|export [A-Z_]+=|[\w./-]+(?: [\w./-]+)* --[a-z]{2})/;

type Compiles = (sources: string[]) => Promise<boolean>;

/** Decides whether code that does not parse is broken, or was never meant to stand alone. */
export async function judgeSyntax(unit: Unit, fault: SyntaxFault, compiles: Compiles): Promise<Judgement> {
  const broken = failed("syntax-error", `SyntaxError: ${fault.message}`);
  const verdict = (await excuse(unit, fault, compiles)) ?? broken;
  return { verdict, at: { unit, line: fault.line }, unparsed: true };
}

async function excuse(unit: Unit, fault: SyntaxFault, compiles: Compiles): Promise<Verdict | undefined> {
  const { block, role, language, snippet } = unit;
  const spot = { unit, line: fault.line };
  if (block.untagged && !looksLikeCode(block.code))
    return skipped("nothing-to-run", "It has no language tag, and is not code.");
  const verdict = await language.excuse(snippet, fault, compiles);
  if (role !== "block") return verdict?.reason === "needs-newer-runtime" ? verdict : undefined;
  if (SHELL_COMMAND.test(lineText(spot))) return inconclusive("wrong-language", "This is a shell command.");
  return verdict ?? (isAnnounced("SyntaxError", spot) ? onPurpose(fault.message) : undefined);
}
