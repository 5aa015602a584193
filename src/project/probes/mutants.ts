import { type Mutation, MUTATION_KINDS } from "../../languages/probes/code-map.js";
import { lineFinder } from "../../support/lines.js";
import type { Tree } from "../../support/tree.js";
import type { ChangedCode, ProbedFile, Statement } from "./changed-code.js";
import { withoutHarmless } from "./harmless.js";

/** No switch has it. */
const LOAD_ID = 0;

interface Switch {
  id: number;
  file: ProbedFile;
  statement: Statement;
}

export interface Mutant extends Switch {
  mutation: Mutation;
  line: number;
  source: string;
}

/** All the ways to break a change, in one tree, each behind a switch. */
export interface Mutants {
  tree: Tree;
  /** Any first part of the list is spread over the change's functions. */
  mutants: Mutant[];
  /** Each makes a function return at one of its changed statements. */
  stops: Switch[];
}

function mutantsIn(file: ProbedFile): Omit<Mutant, "id">[] {
  const lineAt = lineFinder(file.text);
  return file.statements.flatMap((statement) =>
    withoutHarmless(file, statement.point).flatMap((mutation) => {
      const [first, last] = [lineAt(mutation.from), lineAt(mutation.to)];
      const source = file.text.slice(mutation.from, mutation.to);
      const isOldPart = /omit|operand/.test(mutation.kind) && file.before.includes(source);
      const line = statement.lines.find((changed) => changed >= first && changed <= last);
      return line === undefined || isOldPart ? [] : { file, statement, mutation, source, line };
    }),
  );
}

function spread<Item extends Omit<Mutant, "id">>(mutants: readonly Item[]): Item[] {
  const worthOf = ({ mutation }: Item): number => MUTATION_KINDS.indexOf(mutation.kind);
  const taken = new Map<string, number>();
  return mutants
    .toSorted((first, second) => worthOf(first) - worthOf(second))
    .map((mutant) => {
      const routine = `${mutant.file.path} ${mutant.statement.point.routine ?? ""}`;
      const turn = (taken.get(routine) ?? 0) + 1;
      taken.set(routine, turn);
      return { mutant, turn };
    })
    .sort((first, second) => first.turn - second.turn)
    .map(({ mutant }) => mutant);
}

export function mutantsOf(code: ChangedCode): Mutants {
  let lastId = LOAD_ID;
  const mutants = spread(code.files.flatMap(mutantsIn)).map((mutant) => ({ ...mutant, id: ++lastId }));
  const stops = code.files.flatMap((file) =>
    file.statements.filter(({ point }) => point.stop).map((statement) => ({ file, statement, id: ++lastId })),
  );
  const tree = code.wrapped(code.files, (file) => [
    ...(file.map.unchecked ? [file.map.unchecked] : []),
    ...file.map.support(LOAD_ID),
    ...stops.flatMap((stop) => (stop.file === file && stop.statement.point.stop?.(stop.id)) || []),
    ...mutants.flatMap((mutant) => (mutant.file === file ? mutant.mutation.wrap(mutant.id) : [])),
  ]);
  return { tree, mutants, stops };
}
