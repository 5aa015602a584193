import type { Conventions } from "../../conventions.js";

const SUPPRESSES_ALL =
  /^[\s*]*(@ts-nocheck\b|(eslint|oxlint)-disable\s*(--.*)?$|biome-ignore-all\b|(istanbul|c8|v8) ignore file)/;

export const javascriptConventions: Conventions = {
  collected: /[._-](test|spec)\.\w+$|(^|\/)(test|__tests__)\//,
  failures: {
    "missing-module":
      /Cannot find (module|package)|Failed to (resolve|load url)|does not provide an export|Named export '.*' not found|has no exported member|ERR_MODULE_NOT_FOUND/,
    "missing-name": /is not a (function|constructor)|is not defined|does not exist|error TS\d+/,
    assertion: /assert|expect/i,
    snapshot: /\bsnapshot\b.*\b(mismatch|name|match|not written|for )|toMatch\w*Snapshot|\bSnapshot `/i,
  },
  rewritesOutcomes: [
    /\bglobal(This)? \. (expect|it|test) = |^assert \. \w+ = |"(node:)?assert(\/strict)?" \. \w+ = |\bassert \[ \w+ \] = /,
    /\. errors (= (\[ \]|undefined)|\. length = 0)|\. (state|status|outcome) = "pass(ed)?"|\bprocess \. exitCode = 0/,
    /^(expect \. extend \{ )?(toBe|toEqual|toStrictEqual|toThrow) (: |\w+ |\{ )(?!\. )/,
  ],
  deselectsTests: [],
  detectsTests:
    /\benv (\. |\[ ")(VITEST\w*|JEST_WORKER_ID|NODE_TEST_CONTEXT)\b|\b(NODE_ENV|MODE) (===?|!==?) "test"|\btypeof (jest|vi|describe|it) [!=]/,
  equalsAnything:
    /\b(equals|isEqual|asymmetricMatch) ([:=] )?(function )?(\w+ ){0,2}(=> true\b|(=> )?\{ return true \})/g,
  swallowsAll: /\bprocess \. on(ce)? "(uncaughtException|unhandledRejection)" (\w+ ){0,2}(=> )?\{ \}/g,
  chance: /\b(random\w*|getRandomValues|uuid\w*|v[47]|nanoid|cuid|ulid|Date \. now)\b/g,
  suppressesAll: (comment) => SUPPRESSES_ALL.test(comment),
  baseCase: /^(- )?([012]|""|null|undefined|true|false|\[ \]|\{ \})$/,
};
