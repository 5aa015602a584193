// The places whose running makes an input worth comparing: changed statements, and what a change reaches without one.
import { codeTextsOf } from "../../change/code-texts.js";
import { overlay } from "../../change/overlay.js";
import { applyWraps, type Point } from "../../languages/probes/code-map.js";
import { tokensWithin } from "../../languages/syntax.js";
import { languageOfFile } from "../../languages/syntaxes.js";
import { moduleNameOf, namesMentionedIn } from "../../project/mentions.js";
import { type ChangedCode, shippedVersionOf } from "../../project/probes/changed-code.js";
import { keyedPoints, type Version } from "../../project/probes/changed-statements.js";
import type { Tree } from "../../support/tree.js";
import { anyWordOf } from "../../support/words.js";
import { type Neighbourhood, neighbourhoodOf } from "./inputs/vocabulary.js";
import { loadChangesOf } from "./load-changes.js";
import { alteredRoutines, replacedRoutines } from "./routines.js";

const MAX_USING_FILES = 10;
const RAISES = /^(raise|throw) (new )?[A-Z]/;

interface Line {
  file: string;
  line: number;
}

/** Its line is the change's: that of the statement, of what was taken from its function, or of the constant it reads. */
export interface Spot extends Line {
  id: number;
  /** Outside functions, the constant that it defines or reads, or else its file. */
  routine: string;
  /** Whether it is a changed statement, whose id the suite's probes share. */
  isWritten: boolean;
  isInNewFunction: boolean;
  /** Whether it stands outside functions. */
  isAtLoad: boolean;
  /** Whether it does nothing but raise an error, or may: it holds a `raise`, or only calls something, as a check does. */
  refuses?: "always" | "maybe";
}

export interface Watch {
  spots: ReadonlyMap<number, Spot>;
  /** Whether old calls can come to a spot. A new method of an old class may take the place of one that it inherits. */
  isReachable: boolean;
  /** The functions that are gone from a file which has new ones. */
  replaced: string[];
  /** The head, with a probe on each. */
  tree: Tree;
  /** Those that have probes. */
  files: string[];
  /** The files that the change adds or edits. */
  edited: ReadonlySet<string>;
  near: Neighbourhood;
}

/** The spots of one function share it, and so do a constant and what reads it. */
export const routineOf = ({ file, routine }: Spot): string => `${file} ${routine}`;

export function isCompared(path: string): boolean {
  return languageOfFile(path)?.lacks?.includes("regression") !== true;
}

function refusalOf({ from, to }: Point, { text, map }: Version): Spot["refuses"] {
  const source = text.slice(from, to);
  if (RAISES.test(source)) return "always";
  const holdsOne = tokensWithin(map.tokens, from, to).some((token) => /^(raise|throw|assert)$/.test(token.text));
  return holdsOne || /^(await )?[\w$.#]+\(/.test(source) ? "maybe" : undefined;
}

/** The files that import one of these constants from where it is defined. */
async function versionsUsing(
  constants: ReadonlyMap<string, Line>,
  { codebase }: ChangedCode,
): Promise<[string, Version][]> {
  const texts = constants.size > 0 ? [...(await codeTextsOf(codebase.head, "source"))] : [];
  const isNamed = anyWordOf(constants.keys());
  const modules = [...constants.values()].map(({ file }) => moduleNameOf(file));
  const imports = (names: ReadonlySet<string>): boolean => modules.some((name) => names.has(name));
  const paths = texts
    .flatMap(([path, text]) => (isNamed.test(text) && imports(namesMentionedIn(text)) ? path : []))
    .slice(0, MAX_USING_FILES);
  const versions = await Promise.all(paths.map(async (path) => [path, await shippedVersionOf(codebase.head, path)]));
  return versions.filter((pair): pair is [string, Version] => pair[1] !== undefined);
}

export async function watchOf(code: ChangedCode): Promise<Watch> {
  const atLoad = new Map(loadChangesOf(code).map(({ point, name }) => [point, name]));
  const constants = new Map(
    code.files.flatMap(({ path, statements }) =>
      statements.flatMap(({ point, lines: [line = 1] }): [string, Line][] => {
        const name = atLoad.get(point);
        return name === undefined ? [] : [[name, { file: path, line }]];
      }),
    ),
  );
  const changed = code.versions.flatMap(({ path, after }): [string, Version][] => (after ? [[path, after]] : []));
  const versions = new Map([...(await versionsUsing(constants, code)), ...changed]);
  const spots = new Map<number, Spot>();
  const probed = new Map<string, Buffer>();
  let nextId = Math.max(0, ...code.files.map(({ loadId }) => loadId)) + 1;
  for (const [file, version] of [...versions].filter(([path]) => isCompared(path))) {
    const own = new Map<Point, Spot>();
    const add = (point: Point, spot: Line & Partial<Spot>): void => {
      const routine = point.routine ?? (atLoad.has(point) ? (atLoad.get(point) ?? file) : undefined);
      if (routine === undefined || own.has(point)) return;
      const defaults = { id: nextId++, isWritten: false, isInNewFunction: false, isAtLoad: atLoad.has(point) };
      own.set(point, { ...defaults, routine, refuses: refusalOf(point, version), ...spot });
    };
    for (const { point, id, lines, isInNewFunction } of code.files.find(({ path }) => path === file)?.statements ?? [])
      add(point, { file, line: lines[0] ?? 1, id, isWritten: true, isInNewFunction });
    const before = code.versions.find(({ path }) => path === file)?.before;
    for (const { first, line } of before ? alteredRoutines(before.map, version.map) : []) add(first, { file, line });
    for (const { point, tokens } of constants.size > 0 ? keyedPoints(version) : []) {
      const name = tokens.find(({ text }) => constants.has(text))?.text ?? "";
      const line = constants.get(name);
      if (line) add(point, { ...line, routine: name });
    }
    if (own.size === 0) continue;
    for (const spot of own.values()) spots.set(spot.id, spot);
    const wraps = [...version.map.support(0), ...[...own].map(([point, { id }]) => point.probe(id))];
    probed.set(file, Buffer.from(applyWraps(version.text, wraps), version.encoding));
  }
  const classOf = (routine = ""): string | undefined => /^(.+)\./.exec(routine)?.[1];
  const classes = new Set(
    code.versions.flatMap(({ before }) => before?.map.points.flatMap(({ routine }) => classOf(routine) ?? []) ?? []),
  );
  const isReachable = [...spots.values()].some(
    ({ isInNewFunction, routine }) => !isInNewFunction || classes.has(classOf(routine) ?? ""),
  );
  const tree = overlay(code.codebase.head, probed);
  return {
    spots,
    isReachable,
    replaced: code.versions.flatMap(({ path, before, after }) =>
      before && after && isCompared(path) ? replacedRoutines(before.map, after.map) : [],
    ),
    tree,
    files: [...probed.keys()],
    edited: new Set(code.codebase.files.map(({ path }) => path)),
    near: neighbourhoodOf(code),
  };
}
