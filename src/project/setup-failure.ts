// Package managers tell these apart only in what they print.
const REGISTRY_DOWN =
  /\b(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ECONNRESET|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|ERR_SOCKET_TIMEOUT|ESOCKETTIMEDOUT|(E|FETCH_)(5\d\d|429))\b|NewConnectionError|ConnectTimeoutError|ReadTimeoutError|ProxyError|RemoteDisconnected|too many (5\d\d|429) error|\b(5\d\d Server Error|429 Client Error)|\b(50\d|429) \(?(Internal Server|Bad Gateway|Service Unavailable|Gateway Time|Too Many)|error sending request|\bdial tcp\b|Could not resolve host|failure in name resolution|CERTIFICATE_VERIFY_FAILED|SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/;

const NOT_IN_REGISTRY = [
  /404 +(?:The requested resource )?'(@?[^'@]+)@.*(?:is not in|could not be found)/,
  /(\S+) is not in the npm registry/,
  /No matching version found for (@?[^\s@]+)/,
  /Couldn't find (?:package|any versions for) "(@?[^"@]+)/,
  /\/(@?[^\s/]+): Not found/,
  /(@?[^\s@]+)@npm:\S+: (?:Package not found|No candidates found)/,
  /Because (\S+) was not found in the package registry/,
  /there is no version of ([\w.-]+)/,
  /No matching distribution found for ([\w.-]+)/,
];

/** The dependency that a registry says it lacks. */
export function missingDependency(output: string): string | undefined {
  if (isRegistryDown(output)) return undefined;
  return NOT_IN_REGISTRY.map((pattern) => pattern.exec(output)?.[1]).find(Boolean);
}

/** An answer of "not found" shows that the registry is up, whatever else was tried again. */
export function isRegistryDown(output: string): boolean {
  return REGISTRY_DOWN.test(output) && !/\b(E|FETCH_)404\b|\bETARGET\b|404 Client Error/.test(output);
}

/** The manifest does not parse, or the lock file does not match it. */
export function isManifestWrong(output: string): boolean {
  return /\b(EJSONPARSE|ERESOLVE|ERR_PNPM_(JSON_PARSE|OUTDATED_LOCKFILE)|TOMLDecodeError|ResolutionImpossible)\b|Invalid requirement|TOML parse error|are in sync|lockfile (needs to be updated|would have been modified)/.test(
    output,
  );
}
