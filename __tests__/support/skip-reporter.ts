/** Ends a run with what it skipped, and why. */
export default class SkipReporter {
  onTestRunEnd(modules) {
    // What a filter leaves out is not worth a list.
    if (modules.some(({ project }) => project.vitest.config.testNamePattern)) return;
    const skipping = modules
      .map((module) => ({ module, count: [...module.children.allTests("skipped")].length }))
      .filter(({ count }) => count > 0);
    if (skipping.length === 0) return console.log("No test was skipped.");
    console.log(`${skipping.reduce((sum, { count }) => sum + count, 0)} skipped, and so not tested:`);
    for (const { module, count } of skipping) console.log(`  ${count} in ${module.relativeModuleId}`);
    const missing = Object.assign(
      {},
      ...skipping.map(({ module }) => module.project.getProvidedContext().machine.missing),
    );
    for (const [name, why] of Object.entries(missing))
      if (why) console.log(`Tests that need ${name} cannot run here: ${why}`);
  }
}
