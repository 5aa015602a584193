import { nodeSetupOutput } from "./ecosystems/node/setup-output.js";
import { pythonSetupOutput } from "./ecosystems/python/setup-output.js";
import type { RegistryFault } from "./ecosystems/setup-output.js";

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

export function registryFaultIn(output: string): RegistryFault | undefined {
  const shows = (fault: RegistryFault): boolean =>
    OUTPUTS.some(({ registryFaults }) => registryFaults[fault].test(output));
  const lasting = (["login", "certificate"] as const).find(shows);
  // An answer of "not found" shows that the registry is up, whatever else was tried again.
  if (lasting ?? OUTPUTS.some(({ registryAnswered }) => registryAnswered.test(output))) return lasting;
  return (["web-page", "hang", "down"] as const).find(shows) ?? (NETWORK_DOWN.test(output) ? "down" : undefined);
}

export function isRegistryDown(output: string): boolean {
  return registryFaultIn(output) !== undefined;
}

/** The manifest does not parse, or the lock file does not match it. */
export function isManifestWrong(output: string): boolean {
  return OUTPUTS.some(({ manifestWrong }) => manifestWrong.test(output));
}
