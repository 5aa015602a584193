import { posix } from "node:path";
import type { Change, Codebase } from "../change/change.js";
import type { Tree } from "../support/tree.js";
import { purposeOf } from "../change/purpose.js";
import { isProse, roleOf } from "../change/roles.js";
import { shareOf } from "../change/shard.js";
import type { Config, ProjectConfig } from "../config/config.js";
import { COMPARES_CODE, NEEDS_PROBES } from "../report/gate-names.js";
import type { Runtime } from "../sandbox/sandbox.js";
import type { Workspace } from "../sandbox/workspace/workspace.js";
import { RunproofError } from "../support/errors.js";
import { memoize } from "../support/memoize.js";
import { displayPath, isInside } from "../support/paths.js";
import type { SetupCache } from "./cache/setup-cache.js";
import { planOf } from "./configure.js";
import { Detector, ECOSYSTEMS, type Site } from "./detect.js";
import type { Ecosystem } from "./ecosystems/ecosystem.js";
import { Files, folderPath, isUnder } from "./files.js";
import type { Installation } from "./installation.js";
import { Installations, type Listener } from "./installations.js";
import { modulesOf } from "./modules.js";
import { packagesPlan } from "./packages.js";
import { Pace } from "./pace.js";
import type { Plan, Project } from "./plan.js";
import { Probes } from "./probes/probes.js";
import { Identities } from "./results/identities.js";
import type { TestRun } from "./results/test-run.js";
import { type History, type Selection, Suite } from "./suite.js";

type Reusable = Omit<Selection, "names" | "titles" | "probing">;

/** The projects of a run, and their installs. Each is made once, whichever gates ask. */
export class Projects {
  readonly probes: Probes;
  private readonly installations: Installations;
  private readonly runs = new Map<string, Promise<TestRun | undefined>>();
  private readonly numbers = new Map<object, number>();
  private readonly historyOf = memoize<Project, History>(() => ({
    identities: new Identities(),
    pace: new Pace(),
    mended: new Map(),
  }));

  constructor(
    readonly config: Config,
    private readonly cwd: string,
    openWorkspace: (image: string) => Promise<Workspace>,
    cache?: SetupCache,
    private readonly listener: Listener = { onStep: () => undefined, onWaiting: () => undefined },
  ) {
    this.installations = new Installations(openWorkspace, cache, listener);
    this.probes = new Probes(
      {
        filesOf: async (tree) => (await this.detectorOf(tree)).files,
        suiteOf: this.suiteOf.bind(this),
        testOnce: this.testOnce.bind(this),
      },
      config.gates.some((gate) => [...NEEDS_PROBES, ...COMPARES_CODE].includes(gate)),
    );
  }

  readonly detectorOf = memoize(async (tree: Tree) => new Detector(await Files.of(tree)));

  /** Those whose tests the change concerns, with any that lack a test command. */
  readonly touchedBy = memoize((codebase: Codebase) => this.findTouched(codebase));

  /** Those of them that are this shard's. Two with one root stay together. */
  async shareOf({ codebases, shard }: Pick<Change, "codebases" | "shard">): Promise<Project[]> {
    const all = (await Promise.all(codebases.map(this.touchedBy))).flat();
    const own = new Set(shareOf([...new Set(all.map(({ id }) => id))], shard));
    return all.filter(({ id }) => own.has(id));
  }

  /** Each combination runs once. Undefined where the tree has no such tests, or cannot be installed. */
  async test(project: Project, tree: Tree, selection: Reusable = {}): Promise<TestRun | undefined> {
    const isWhole = tree === project.codebase.head && !selection.files && !selection.goesOn;
    const measurement = isWhole && this.probes.areOn ? await this.probes.measurementOf(project) : undefined;
    return measurement ? measurement.verdict : this.testOnce(project, tree, selection);
  }

  private testOnce(project: Project, tree: Tree, selection: Selection): Promise<TestRun | undefined> {
    const { files, goesOn = false } = selection;
    const key = JSON.stringify([this.numberOf(project), this.numberOf(tree), files?.toSorted(), goesOn]);
    const run = this.runs.get(key) ?? this.announced(project, tree, selection).then((suite) => suite?.buildAndTest());
    this.runs.set(key, run);
    return run;
  }

  private async announced(project: Project, tree: Tree, selection: Selection): Promise<Suite | undefined> {
    const suite = await this.suiteOf(project, tree, selection);
    if (suite)
      this.listener.onStep(tree === project.codebase.base ? "running the tests on the base" : "running the tests");
    return suite;
  }

  /** Runs afresh, up to `rounds` times. */
  async repeat(project: Project, tree: Tree, selection: Selection, rounds: number): Promise<TestRun[]> {
    return (await (await this.suiteOf(project, tree, selection))?.repeat(rounds)) ?? [];
  }

  private async suiteOf(project: Project, tree: Tree, selection: Selection): Promise<Suite | undefined> {
    const { codebase, planOn } = project;
    const plan = await planOn(tree);
    const installation = plan?.test === undefined ? undefined : await this.install(plan, tree, codebase);
    if (!plan || !installation || installation.failure) return undefined;
    const { files } = await this.detectorOf(tree);
    const isMixed = selection.files !== undefined && tree !== codebase.head && tree !== codebase.base;
    return new Suite(installation, tree, files, plan, this.historyOf(project), { ...selection, mends: isMixed });
  }

  private async findTouched(codebase: Codebase): Promise<Project[]> {
    const paths = codebase.files
      .flatMap(({ path, basePath }) => [path, basePath ?? path])
      .filter((path) => !isProse(path));
    if (paths.length === 0) return [];
    const detector = await this.detectorOf(codebase.head);
    const given = this.givenIn(codebase, detector.files);
    if (given) {
      // A file outside them all may be one that they share.
      const isShared = paths.some((path) => !given.some(({ root }) => isUnder(root, path)));
      const touched = given.filter(({ root }) => isShared || paths.some((path) => isUnder(root, path)));
      const command = (entry: ProjectConfig): string | undefined =>
        this.config.projectOverrides.testCommand ?? entry.test?.command;
      const projects = touched.map(async (entry) =>
        (await detector.sitesAt(entry.root, command(entry))).map((site) => this.projectAt(codebase, site, entry)),
      );
      return (await Promise.all(projects)).flat();
    }
    const isLoose = (path: string): boolean => !codebase.base && detector.sitesAbove(path).length === 0;
    const owned = paths.filter((path) => !isLoose(path) && (codebase.base ?? roleOf(path) !== "example"));
    return [
      ...(await detector.sitesFor(owned)).map((site) => this.projectAt(codebase, site, {})),
      ...(await modulesOf(codebase, detector.files, [...new Set(paths.filter(isLoose))], this.config)),
    ];
  }

  /** The builds of compiled languages that hold a changed file of theirs, with or without tests. */
  async compiledIn(codebase: Codebase): Promise<{ project: Project; sources: RegExp }[]> {
    const detector = await this.detectorOf(codebase.head);
    const paths = codebase.files.flatMap(({ path, basePath = path }) => [path, basePath]);
    const sites = await detector.buildsFor(paths.filter((path) => purposeOf(path) !== "ignored"));
    return sites.map((site) => ({
      project: this.configured(codebase, site, detector),
      sources: site.ecosystem.sources,
    }));
  }

  /** The project that holds a file, with or without tests. */
  async around(codebase: Codebase, path: string, runtime: Runtime): Promise<Project | undefined> {
    const detector = await this.detectorOf(codebase.head);
    const [site] = detector.sitesAbove(
      path,
      ECOSYSTEMS.filter((ecosystem) => ecosystem.runtime === runtime),
    );
    return site && this.configured(codebase, site, detector);
  }

  /** With the settings of the nearest project that the config names around it. */
  private configured(codebase: Codebase, site: Site, detector: Detector): Project {
    const given = this.givenIn(codebase, detector.files)?.filter(({ root }) => isUnder(root, site.root)) ?? [];
    const [nearest] = given.toSorted((first, second) => second.root.length - first.root.length);
    return this.projectAt(codebase, nearest ? detector.siteAt(nearest.root)(site.ecosystem) : site, nearest ?? {});
  }

  /** The same, or for a file that no manifest governs, whatever its tests or its folder's modules get. */
  async holding(codebase: Codebase, path: string, runtime: Runtime): Promise<Project> {
    const own = await this.around(codebase, path, runtime);
    if (own) return own;
    const detector = await this.detectorOf(codebase.head);
    const ecosystem = ECOSYSTEMS.find((candidate) => candidate.runtime === runtime) as Ecosystem;
    const given = this.givenIn(codebase, detector.files)?.find(({ root }) => isUnder(root, path));
    const atTop = this.projectAt(codebase, detector.siteAt(given?.root ?? ".")(ecosystem), given ?? {});
    const isSetUp = given ?? this.config.projectOverrides.setup;
    if (isSetUp !== undefined || (codebase.base && (await atTop.planOn(codebase.head))?.test !== undefined))
      return atTop;
    return { ...atTop, planOn: () => Promise.resolve(packagesPlan(runtime, this.config)) };
  }

  /** Throws `SandboxUnavailableError`. A setup that fails is in the result. */
  install(plan: Plan, tree: Tree, codebase?: Codebase): Promise<Installation> {
    return this.installations.for(plan, tree, codebase);
  }

  private numberOf(thing: object): number {
    if (!this.numbers.has(thing)) this.numbers.set(thing, this.numbers.size);
    return this.numbers.get(thing) as number;
  }

  /** The config's projects, or the current folder where only a test command is given. */
  private givenIn({ folder, base }: Codebase, files: Files): (ProjectConfig & { root: string })[] | undefined {
    const { projects, projectOverrides } = this.config;
    const here = base && isInside(folder, this.cwd) ? displayPath(folder, this.cwd) : "";
    const entries = projects ?? (projectOverrides.testCommand === undefined ? undefined : [{ root: here }]);
    const given = entries?.map((entry) => ({ ...entry, root: folderPath(entry.root ?? ".") }));
    const absent = given?.find(({ root }) => files.under(root).length === 0);
    if (absent)
      throw new RunproofError(
        `The project ${absent.root} has no files in ${folder}.`,
        "Correct its `root` in the config.",
      );
    return given;
  }

  private projectAt(codebase: Codebase, { root, ecosystem }: Site, given: ProjectConfig): Project {
    return {
      id: folderPath(posix.join(codebase.prefix, root)),
      codebase,
      sources: ecosystem.sources,
      hasGivenTests: (this.config.projectOverrides.testCommand ?? given.test?.command) !== undefined,
      planOn: async (tree) => {
        const { files } = await this.detectorOf(tree);
        const base = codebase.base && (await this.detectorOf(codebase.base)).files;
        return files.under(root).length === 0 ? undefined : planOf(files, root, ecosystem, given, this.config, base);
      },
    };
  }
}
