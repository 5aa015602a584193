// What a test's failure says about its cause.

/** The code that it needs is not there to load. */
export const MISSING_MODULE =
  /Cannot find (module|package)|Failed to (resolve|load url)|does not provide an export|Named export '.*' not found|has no exported member|\b(ModuleNotFound|Import)Error\b|ERR_MODULE_NOT_FOUND/;

/** It uses a name that is not there. */
export const MISSING_NAME =
  /is not a (function|constructor)|is not defined|does not exist|has no attribute|does not have the attribute|unexpected keyword argument|No such (option|command)|error TS\d+/;

export const SNAPSHOT =
  /\bsnapshot\b.*\b(mismatch|name|match|not written|for )|toMatch\w*Snapshot|== snapshot\b|\[[+-] snapshot\]|\bSnapshot `/i;
