export type { CodeBlock } from "./change/block.js";
export { extractCodeBlocks, type ExtractOptions } from "./change/code-blocks.js";
export type { ResponseRecord } from "./change/records.js";
export { check, type CheckOptions } from "./check.js";
export type { ConfigFile, Rule } from "./config/config.js";
export type { Progress } from "./gates/gate.js";
export type { Check, Excerpt, Finding, GateResult, PassRate, Report, Scorecard, TaskRow } from "./report/report.js";
export type { Reason, Status, Verdict } from "./report/verdict.js";
export { RunproofError } from "./support/errors.js";
export { PistonClient, type PistonResult } from "./sandbox/piston/client.js";
export type { PistonRuntime } from "./sandbox/piston/replies.js";
export {
  type GateOptions,
  type GateVerdict,
  type LLMResponse,
  runGates,
  type RunGatesConfig,
  type Task,
  testRunnerGate,
  type TestRunnerOptions,
  typescriptGate,
} from "./single-response.js";
export type { LanguageSettings, TestLanguage } from "./project/languages.js";
export { type TestResult, TestRunner, type TestRunnerConfig } from "./project/test-runner.js";
export type { CommandResult, TaskDefinition } from "./context/command.js";
export { type CommandTask, evaluate, type EvaluateOptions, type Evaluation } from "./context/evaluate.js";
export type { JudgeEndpoint, JudgeFunction, Judgement, JudgeOption, JudgeRequest } from "./context/judge/judge.js";
export type { TestContextOptions } from "./context/options.js";
export { TestContext } from "./context/test-context.js";
export { mergeReports } from "./merge.js";
