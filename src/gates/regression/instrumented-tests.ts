import { codeTextsOf } from "../../change/code-texts.js";
import { purposeOf } from "../../change/purpose.js";
import { isWithin, type TestMap } from "../../languages/inputs/test-map.js";
import type { Span } from "../../languages/probes/code-map.js";
import { OWN_ASSERTION } from "../../languages/python/inputs/test-map.js";
import { syntaxFor } from "../../languages/syntaxes.js";
import { moduleNameOf, namesMentionedIn } from "../../project/mentions.js";
import { stemOf } from "../../support/paths.js";
import type { Tree } from "../../support/tree.js";

const MAX_HELPERS = 5;

export interface TestFile {
  path: string;
  text: string;
  map: TestMap;
}

/** A test, a call or an operand. */
export interface Site {
  file: TestFile;
  span: Span;
}

/** A package may ship the assertions with which it is tested. */
async function definingAssertionsOf(tests: readonly [string, string][], head: Tree): Promise<[string, string][]> {
  const called = tests.flatMap(([, text]) => text.match(/(?<=\bself\.)assert[A-Z]\w*/g) ?? []);
  const names = new Set(called.filter((name) => OWN_ASSERTION.test(name)));
  if (names.size === 0) return [];
  const definition = RegExp(`\\bdef (${[...names].join("|")})\\(`);
  const texts = [...(await codeTextsOf(head, "test")), ...(await codeTextsOf(head, "source"))];
  return texts.filter(([, text]) => definition.test(text));
}

/** Some test files and the helpers that they name, with a number for each of their sites. */
export class InstrumentedTests {
  private readonly sites: Site[];
  private readonly ids: Map<Span, number>;

  private constructor(readonly files: readonly TestFile[]) {
    this.sites = files.flatMap((file) => {
      const { tests, calls, looks } = file.map;
      return [...tests, ...calls, ...looks.flatMap(({ operands }) => operands)].map((span) => ({ file, span }));
    });
    this.ids = new Map(this.sites.map(({ span }, id) => [span, id]));
  }

  /** A path may be that of a test's built copy. Code that is `watched` has probes, and so cannot be a helper too. */
  static async of(head: Tree, paths: readonly string[], watched: ReadonlySet<string>): Promise<InstrumentedTests> {
    const stems = new Set(paths.map(stemOf));
    const all = [...(await codeTextsOf(head, "test"))];
    const own = all.filter(([path]) => stems.has(stemOf(path)));
    const named = new Set(own.flatMap(([, text]) => [...namesMentionedIn(text)]));
    const helpers = [
      ...(await definingAssertionsOf(own, head)).filter(([path]) => !watched.has(path)),
      ...all.filter(([path]) => purposeOf(path) !== "test" && named.has(moduleNameOf(path))),
    ];
    const files: TestFile[] = [];
    for (const [path, text] of new Map([...own, ...helpers.slice(0, MAX_HELPERS)])) {
      const syntax = await syntaxFor(path, text);
      const map = "unread" in syntax ? undefined : syntax.testMap?.(path, text);
      if (map && map.tests.length + map.looks.length + map.calls.length > 0) files.push({ path, text, map });
    }
    return new InstrumentedTests(files);
  }

  /** Those that only tests which cannot be repeated have. */
  unrepeatableNames(): Set<string> {
    const maps = this.files.map(({ map }) => map);
    const names = new Set(maps.flatMap(({ unrepeatable }) => unrepeatable));
    for (const { name } of maps.flatMap(({ tests }) => tests)) names.delete(name);
    return names;
  }

  siteOf(id: number): Site | undefined {
    return this.sites[id];
  }

  /** By its key. */
  testOf(key: string): Site | undefined {
    return this.sites[Number.parseInt(key)];
  }

  /** Whether a site stands in the test itself, and not in a helper. */
  isInTest(key: string, id: number): boolean {
    const [test, site] = [this.testOf(key), this.sites[id]];
    return test !== undefined && site?.file === test.file && isWithin(site.span, test.span);
  }

  textOf({ map }: TestFile, lacking: ReadonlySet<string> = new Set()): string {
    return map.instrumented((span) => this.ids.get(span) ?? 0, lacking);
  }
}
