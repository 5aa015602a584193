import { getInput, getMultilineInput } from "@actions/core";
import { kebabCase, oneOf, parseSettings, type Settings } from "../config/settings.js";
import type { Job } from "./event.js";

export const COMMENT_MODES = ["auto", "always", "never"] as const;
export type CommentMode = (typeof COMMENT_MODES)[number];

export interface Inputs {
  settings: Settings;
  pistonAuthorization: string | undefined;
  judgeKey: string | undefined;
  paths: string[];
  /** Saved reports, to publish in place of judging anything. */
  reports: string[];
  workingDirectory: string;
  configFrom: "base" | "head";
}

export interface PublishInputs {
  token: string;
  comment: CommentMode;
  commentKey: string;
}

export function readInputs(): Inputs {
  return {
    // action.yml gives these no defaults: one would look like a written value, and beat the config file.
    settings: parseSettings(
      (key) => getInput(kebabCase(key)) || undefined,
      (key) => `the input ${kebabCase(key)}`,
    ),
    pistonAuthorization: getInput("piston-authorization") || undefined,
    judgeKey: getInput("judge-key") || undefined,
    reports: getMultilineInput("publish-reports"),
    paths: [...getMultilineInput("paths"), getInput("build-dir")].filter(Boolean),
    workingDirectory: getInput("working-directory") || ".",
    configFrom: oneOf(["base", "head"] as const)(getInput("config-from") || "base", "the input config-from"),
  };
}

/** Apart from the others, because an error in those is still published. */
export function readPublishInputs({ identity }: Job): PublishInputs {
  const leg = getInput("matrix")
    .replace(/\s+/g, " ")
    .replace(/^(null|\{ ?\})$/, "");
  return {
    token: getInput("github-token"),
    comment: oneOf(COMMENT_MODES)(getInput("comment") || "auto", "the input comment"),
    commentKey: getInput("comment-key") || [identity, leg, getInput("shard")].filter(Boolean).join(" "),
  };
}
