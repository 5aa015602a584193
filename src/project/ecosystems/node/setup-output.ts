import type { SetupOutput } from "../setup-output.js";

/** Of npm, pnpm and Yarn. */
export const nodeSetupOutput: SetupOutput = {
  registryDown:
    /\b(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ECONNRESET|ETIMEDOUT|ENETUNREACH|EHOSTUNREACH|ERR_SOCKET_TIMEOUT|ESOCKETTIMEDOUT|(E|FETCH_)(5\d\d|429))\b|SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)/,
  registryAnswered: /\b(E|FETCH_)404\b|\bETARGET\b/,
  notInRegistry: [
    /404 +(?:The requested resource )?'(@?[^'@]+)@.*(?:is not in|could not be found)/,
    /(\S+) is not in the npm registry/,
    /No matching version found for (@?[^\s@]+)/,
    /Couldn't find (?:package|any versions for) "(@?[^"@]+)/,
    /\/(@?[^\s/]+): Not found/,
    /(@?[^\s@]+)@npm:\S+: (?:Package not found|No candidates found)/,
  ],
  manifestWrong:
    /\b(EJSONPARSE|ERESOLVE|ERR_PNPM_(JSON_PARSE|OUTDATED_LOCKFILE))\b|are in sync|lockfile (needs to be updated|would have been modified)/,
};
