// Code that nobody writes a test for. A survivor there would be true, and unwanted.

const INCIDENTAL =
  / (log(s|ger|ging)?(?! (in|out) )|console|debug|verbose|warn(ings?)?|deprecat\w+|p?print\w*|echo|std(out|err)|trace|metrics?|telemetry|sleep|time ?outs?|delay|(set|clear) interval|unref|cached?|memo\w*ed?|memo|capacity|fast ?paths?|repr|to string|inspect) /;
const WORDING = / (message|msg|hint|help|description|reason|stacklevel) $/;

/** Such as " set time out " for `setTimeOut`. */
function wordsOf(code: string): string {
  const spaced = code.replace(/\bmath\.log\w*/gi, "").replace(/([a-z\d])([A-Z])/g, "$1 $2");
  return ` ${spaced
    .toLowerCase()
    .replace(/[^a-z]+/g, " ")
    .trim()} `;
}

/** Whether a name or an expression is about logging, time, caches, metrics or an object's display. */
export function isIncidental(code: string): boolean {
  return INCIDENTAL.test(wordsOf(code)) || code === "__str__";
}

/** The same for what is given a value, which may also be a text for people. */
export function holdsIncidental(name: string): boolean {
  return isIncidental(name) || WORDING.test(wordsOf(name));
}

export function makesError(callee: string): boolean {
  return /(Error|Exception|Warning)$/.test(callee);
}
