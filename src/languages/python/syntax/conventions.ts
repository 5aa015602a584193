import type { Conventions } from "../../conventions.js";

const SUPPRESSES_ALL =
  /^\s*(mypy: *ignore-errors|(flake8|ruff): *noqa\s*$|pylint: *(skip-file|disable=all)|pyright: *ignore\s*$)/;

export const pythonConventions: Conventions = {
  collected: /(^|\/)(test[^/]*|[^/]*_test)\.py$/,
  rowSuffix: /\[[^]*/,
  failures: {
    "missing-module": /\b(ModuleNotFound|Import)Error\b/,
    "missing-name":
      /is not defined|has no attribute|does not have the attribute|unexpected keyword argument|No such (option|command)/,
    assertion: /assert/i,
    snapshot: /== snapshot\b|\[[+-] snapshot\]/i,
  },
  rewritesOutcomes: [
    /\. (outcome|state|status) = "pass(ed)?"|\bforce_result\b|\. (exitstatus|testsfailed) = 0|\. excinfo = None/,
    /\. (runtest|obj|_obj|addFailure|addError) = |\. errors = \[ \]/,
    /\b(TestCase|unittest) \. (assert\w+|fail\w*) = |\bdef pytest_(pyfunc_call|runtest_protocol|runtestloop)\b/,
  ],
  deselectsTests: [
    /\bcollect_ignore(_glob)?\b|\badd_marker\b.*\b(skip|xfail)|\bitems (\[ : \] =|\. (remove|clear|pop)\b)|\bdef pytest_ignore_collect\b/,
  ],
  detectsTests:
    /"PYTEST_(CURRENT_TEST|VERSION)"|"(pytest|unittest)" (not )?in sys \. (modules|argv)|\b(NODE_ENV|MODE) [=!]= "test"/,
  equalsAnything:
    /\b__eq__"? ([=:] lambda )?(\* )?(\w+ (: \w+ )?){1,3}(\/ )?(-> bool )?: (return )?True\b(?! (if|and)\b)/g,
  swallowsAll: /\bsys \. excepthook = lambda [\w* ]{1,30}: None\b/g,
  chance: /\b(u?random|uuid[147]|secrets|token_(hex|urlsafe)|time \. time(_ns)?|datetime \. (utc)?now)\b/g,
  suppressesAll: (comment, isBeforeCode) =>
    SUPPRESSES_ALL.test(comment) || (isBeforeCode && /^\s*type: *ignore\s*$/.test(comment)),
  baseCase: /^(- )?([012]|""|None|True|False|\[ \]|\{ \})$/,
};
