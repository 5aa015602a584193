const NAME = String.raw`((?:[\w@.-]{1,60}/){0,8}[\w.-]{1,60}\.(?:py|[cm]?[jt]s|[jt]sx))(?![\w/]|\.\w)`;
const IN_INFO = new RegExp(String.raw`(?:^|[\s:="'])${NAME}`);
const IN_COMMENT = new RegExp(
  String.raw`^\s*(?:#|//|/\*)[\s=*-]*(?:(?:file(?: ?name)?|in|save (?:this )?as)\b:? *)?\`?${NAME}\`?\s*(?:$|[-:(=*]|file\b)`,
  "i",
);
const IN_PROSE = new RegExp(String.raw`(?<![\w@./-])${NAME}`, "g");
const LIBRARY = /^(node|vue|react|next|nuxt|express|three|chart|d3|p5|angular|discord|nest)\.js$/i;

/** The file that a block is said to be: by its fence, its first comment, or the line of prose above it. */
export function fileNameOf(info: string, code: string, lead: string): string | undefined {
  const [first = ""] = code.replace(/^#!.*/, "").trimStart().split("\n", 1);
  const named = new Set(
    lead
      .slice(0, 400)
      .match(IN_PROSE)
      ?.filter((name) => !LIBRARY.test(name)),
  );
  const name =
    IN_INFO.exec(info)?.[1] ??
    IN_COMMENT.exec(first.slice(0, 200))?.[1] ??
    (named.size === 1 ? [...named][0] : undefined);
  return name?.replace(/^(\.\.?\/)+/, "");
}
