import type { SetupOutput } from "../setup-output.js";

/** Of pip and uv. */
export const pythonSetupOutput: SetupOutput = {
  registryFaults: {
    login: /\b40[13] Client Error|An index .*\b40[13] (Unauthorized|Forbidden)/,
    certificate: /CERTIFICATE_VERIFY_FAILED|invalid peer certificate/,
    "web-page": /Skipping link: not a file: \S+ \(from /,
    hang: /(Connect|Read)TimeoutError|operation timed out/,
    down: /NewConnectionError|ProxyError|RemoteDisconnected|too many (5\d\d|429) error|\b(5\d\d Server Error|429 Client Error)|error sending request/,
  },
  registryAnswered: /404 Client Error/,
  notInRegistry: [
    /Because (\S+) was not found in the package registry/,
    /there is no version of ([\w.-]+)/,
    /No matching distribution found for ([\w.-]+)/,
  ],
  manifestWrong: /\b(TOMLDecodeError|ResolutionImpossible)\b|Invalid requirement|TOML parse error/,
};
