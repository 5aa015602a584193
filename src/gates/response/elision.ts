const COMMENT =
  /(?:^\s*|[;{,] +(?=\/\/ ?\.{3}[^"'`]*$))(?:\/\/+|#+|\{?\/\*+|<!--|--)\s*(.{1,160}?)\s*(?:\*\/\}?|-->)?\s*$/;

const CODE = String.raw`(?:code(?:base)?|file|script|module|class(?:es)?|component|implementations?|functions?|methods?|logic|imports|routes|handlers|endpoints|tests|test cases|cases|styles|config(?:uration)?s?|contents?|body|definitions?|jsx|html|markup)`;
const PART = String.raw`(?:the |your )?(?:(?:rest|remainder) of (?:the |this )?|(?:keep |all )?(?:the )?(?:other|remaining|existing|previous|original) )(?:[\w.]+ ){0,3}?`;
const LEFT_OUT = String.raw`(?:(?:remains?|stays?|is|are|left|kept) )?(?:unchanged|(?:exactly )?(?:the )?same(?: as (?:before|above))?|as (?:before|above|is)|omitted|(?:goes |go )?here)(?: for brevity| from (?:the )?(?:previous|original|earlier|last)(?: \w+)?)?`;

const AFTER_ELLIPSIS = new RegExp(
  String.raw`^(?:${PART}(?:${CODE}(?: and \w+)?(?: ${LEFT_OUT})?|\w+ ${LEFT_OUT})|(?:(?:the )?rest|everything else) ${LEFT_OUT}|(?:${CODE} )?(?:unchanged|same as (?:before|above)|omitted)(?: ${CODE})?)$`,
);
const WITHOUT_ELLIPSIS = new RegExp(
  String.raw`^(?:(?:the )?(?:rest|remainder) of (?:the |this )?(?:[\w.]+ ){0,3}?${CODE} ${LEFT_OUT}|(?:\w+ ){0,3}${CODE} (?:omitted|removed|truncated) for brevity)$`,
);
const AS_THE_LAST_WORD = new RegExp(String.raw`^${PART}${CODE} ${LEFT_OUT}$`);

/** Whether a line is a comment that stands in for code which the author left out. `next` is the line after it. */
export function isElision(line: string, next: string): boolean {
  const comment = (COMMENT.exec(line)?.[1] ?? (/^\s*[[(]?(\.{3}|…) .{1,160}$/.test(line) ? line : "")).toLowerCase();
  const words = comment
    .replace(/\.{2,}|[…()[\],:;-]|\.$/g, " ")
    .replace(/\s+/g, " ")
    .trim();
  // "Your code here" is a gap for the reader to fill, unlike "your code remains the same".
  if (words === "" || (/\byour\b/.test(words) && !/existing|previous|original|unchanged|same/.test(words)))
    return false;
  if (/^\W*(\.{3}|…)|(\.{3}|…)\W*$/.test(comment)) return AFTER_ELLIPSIS.test(words) || WITHOUT_ELLIPSIS.test(words);
  // Above code, "other methods are unchanged" describes that code.
  return WITHOUT_ELLIPSIS.test(words) || (/^\s*($|[)\]}]|<\/)/.test(next) && AS_THE_LAST_WORD.test(words));
}
