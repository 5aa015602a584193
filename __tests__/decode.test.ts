import { expect, test } from "vitest";
import { decodeText } from "../src/support/decode.js";

const legacy = (text) => Buffer.from(text.replaceAll("€", "\x80").replaceAll("–", "\x96"), "latin1");
const wide = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

// Each has so few accents that a guess by frequency takes it for another encoding.
test.each(['{"id":"é","content":"x"}\n', "print('naïve – x')\n", "x = '£5 or €6'\r\n", "s = 'Größe'", ""])(
  "reads %j however it is saved",
  (text) => {
    const saved = [Buffer.from(text), Buffer.from(`\uFEFF${text}`), wide(text), wide(text).swap16(), legacy(text)];
    expect(saved.map(decodeText)).toEqual(saved.map(() => text));
  },
);

test("reads each line of a file that was appended to in its own encoding", () => {
  const bytes = Buffer.concat([Buffer.from("\uFEFFé€\n"), legacy("é€\n"), Buffer.from("\uFEFF日本\n"), legacy("ß")]);
  expect(decodeText(bytes)).toBe("é€\né€\n日本\nß");
});
