// Piston kills a program that prints more than 1,024 characters on a stream. So the program it gets is a relay, which
// runs a `Job` under the supervisor's watch and prints only the `Execution`: as JSON, deflated, in base 64, with the
// first half on standard output and the second on standard error. `relay.py` does the same.
export const JOB_FILE = "job.txt";
export const STREAM_START = "<<";
export const STREAM_END = ">>";
/** Leaves room for a line of the runtime's own. */
export const STREAM_LENGTH = 900;
