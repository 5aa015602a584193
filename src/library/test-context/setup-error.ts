import { stripVTControlCharacters } from "node:util";
import { isRegistryDown } from "../../project/setup-failure.js";
import { errored, failed, inconclusive, type Verdict } from "../../report/verdict.js";
import type { Ending } from "../../sandbox/workspace/workspace.js";
import { RunproofError } from "../../support/errors.js";
import { keepEnd } from "../../support/words.js";

export class SetupError extends RunproofError {
  override name = "SetupError";

  constructor(private readonly ending: Ending) {
    const output = keepEnd(stripVTControlCharacters(ending.output).trim(), 2000);
    super(`The project's setup failed:\n${output}`, 'Give `setup` a command, `reuse`, or "" for none.');
  }

  verdict(manifestChanged: boolean): Verdict {
    if (isRegistryDown(this.ending.output)) return errored("registry-down", this.message);
    return manifestChanged ? failed("setup-failed", this.problem) : inconclusive("needs-setup", this.message);
  }
}
