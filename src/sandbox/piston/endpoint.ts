import { RunproofError } from "../../support/errors.js";

export interface Endpoint {
  /** Ends in the API's base, such as `/api/v2`. */
  url: string;
  authorization: string | undefined;
}

export function endpointOf(address: string, authorization: string | undefined): Endpoint {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url === undefined || !/^https?:$/.test(url.protocol) || url.username || url.password) {
    const remedy = "Give one such as http://127.0.0.1:2000. Credentials go in `piston-authorization`.";
    throw new RunproofError("Piston's address is not a plain HTTP URL.", remedy);
  }
  // Checked here, because fetch would quote the value in its error.
  if (authorization !== undefined && !/^[ -~]*$/.test(authorization)) {
    throw new RunproofError("Piston's authorisation is not a valid header.", "Give one line of ASCII.");
  }
  const path = url.pathname.replace(/\/+$/, "");
  return { url: url.origin + (path.includes("/api/v2") ? path : `${path}/api/v2`), authorization };
}
