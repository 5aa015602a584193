import { nodeSetupOutput } from "./ecosystems/node/setup-output.js";
import { pythonSetupOutput } from "./ecosystems/python/setup-output.js";

/** All are tried on every output, as a user's `setup` may run any package manager. */
const OUTPUTS = [nodeSetupOutput, pythonSetupOutput];

/** What HTTP, the resolver and the other ecosystems' tools say. */
const NETWORK_DOWN =
  /\b(50\d|429) \(?(Internal Server|Bad Gateway|Service Unavailable|Gateway Time|Too Many)|\bdial tcp\b|Could not resolve host|failure in name resolution/;

/** The dependency that a registry says it lacks. */
export function missingDependency(output: string): string | undefined {
  if (isRegistryDown(output)) return undefined;
  return OUTPUTS.flatMap(({ notInRegistry }) => notInRegistry)
    .map((pattern) => pattern.exec(output)?.[1])
    .find(Boolean);
}

/** An answer of "not found" shows that the registry is up, whatever else was tried again. */
export function isRegistryDown(output: string): boolean {
  if (OUTPUTS.some(({ registryAnswered }) => registryAnswered.test(output))) return false;
  return NETWORK_DOWN.test(output) || OUTPUTS.some(({ registryDown }) => registryDown.test(output));
}

/** The manifest does not parse, or the lock file does not match it. */
export function isManifestWrong(output: string): boolean {
  return OUTPUTS.some(({ manifestWrong }) => manifestWrong.test(output));
}
