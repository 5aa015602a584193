import type { SetupOutput } from "../setup-output.js";

/** Of npm, pnpm and Yarn. */
export const nodeSetupOutput: SetupOutput = {
  registryFaults: {
    login: /\b(E|ERR_PNPM_FETCH_)40[13]\b|\bENEEDAUTH\b|returned a 40[13]\b|\bYN0041\b/,
    certificate:
      /SELF_SIGNED_CERT|UNABLE_TO_(GET_ISSUER|VERIFY_LEAF)|self.signed certificate|unable to (get local issuer|verify the first) certificate|CERT_HAS_EXPIRED/,
    "web-page": /invalid json response body|BROKEN_METADATA_JSON|malformed response from registry/,
    hang: /\b(ETIMEDOUT|ERR_SOCKET_TIMEOUT|ESOCKETTIMEDOUT|EIDLETIMEOUT)\b|network timeout at|reason: Socket timeout/,
    down: /\b(ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ECONNRESET|ENETUNREACH|EHOSTUNREACH|(E|FETCH_)(5\d\d|429))\b/,
  },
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
