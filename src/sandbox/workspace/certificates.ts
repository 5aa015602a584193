import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import type { Entry } from "../../support/tree.js";
import { ROOT_VARIABLE } from "./workspace.js";

const FILE_VARIABLES = ["NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "PIP_CERT"];
const FOLDER_VARIABLE = "SSL_CERT_DIR";
const CERTIFICATE = /-----BEGIN (TRUSTED )?CERTIFICATE-----[^-]+-----END (TRUSTED )?CERTIFICATE-----/g;

/** Only the certificates, as the same file may hold a private key. */
function publicPart(path: string, source: string): Entry {
  const content = async (): Promise<Buffer> => {
    const text = await readFile(source, "utf8").catch(() => "");
    return Buffer.from([...(text.match(CERTIFICATE) ?? []), ""].join("\n"));
  };
  return { path: `certificates/${path}`, kind: "file", content };
}

/** Undefined for a file, and for what is not there. */
function namesIn(folder: string): string[] | undefined {
  try {
    return readdirSync(folder);
  } catch {
    return undefined;
  }
}

/** The authorities that the job's variables name: copies for a step, and the script that names those in their place. */
export function jobCertificates(): { files: Entry[]; script: string } {
  const given = [...FILE_VARIABLES, FOLDER_VARIABLE].filter((name) => process.env[name]);
  const files = given.flatMap((name) => {
    const value = process.env[name] ?? "";
    return (name === FOLDER_VARIABLE ? value.split(delimiter) : [value]).flatMap(
      (source) =>
        namesIn(source)?.map((file) => publicPart(`${name}/${file}`, join(source, file))) ??
        (name === FOLDER_VARIABLE ? [] : publicPart(name, source)),
    );
  });
  return { files, script: given.map((name) => `export ${name}="$${ROOT_VARIABLE}"/certificates/${name}`).join("\n") };
}
