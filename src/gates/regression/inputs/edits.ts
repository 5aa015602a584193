// Edits at any place within a value. There are too many to list, so they are drawn.
import type { Member, Value } from "../../../languages/inputs/value.js";
import type { Dice } from "./dice.js";
import { BRACKETS, CHARACTERS, textVariationsOf } from "./text-variations.js";
import { type Stock, variationsOf } from "./variations.js";

const PIECE = /[\p{L}_]+|\p{N}+|[^]/gu;
const WORD = /^[\p{L}\p{N}_]/u;
const MAX_RUN = 6;
/** Where units, digits and bytes roll over. */
const THRESHOLDS = [2, 3, 9, 10, 12, 24, 31, 59, 60, 99, 100, 255, 256, 365, 999, 1000, 1023, 1024];

const piecesOf = (text: string): string[] => text.match(PIECE) ?? [];

export class Editor {
  constructor(
    private readonly stock: Stock,
    private readonly dice: Dice,
  ) {}

  /** `place` is as in `Stock`. The result may be the same value. */
  edit(value: Value, place: string): Value {
    if (typeof value === "string") return this.editText(value, place);
    if (typeof value === "number" && Number.isInteger(value) && this.dice.oneIn(2))
      return (this.dice.anyOf(THRESHOLDS) ?? 0) * (value < 0 ? -1 : 1);
    if (typeof value === "object" && value !== null) {
      if (value.kind === "made") return { ...value, items: this.editPart(value.items, place) };
      if ("items" in value) return { ...value, items: this.editItems(value.items, `${place}/[]`) };
      if ("members" in value) return { ...value, members: this.editMembers(value.members, place) };
      if (value.kind === "bytes")
        return { ...value, value: this.editText(value.value, place).replace(/[^\0-\xff]/gu, "\xff") };
    }
    return this.dice.anyOf(variationsOf(value, place, this.stock, 1))?.value ?? value;
  }

  /** Some pieces in a row. */
  private partOf(text: string): string {
    const pieces = piecesOf(text);
    const from = this.dice.below(pieces.length);
    return pieces.slice(from, from + 1 + this.dice.below(MAX_RUN)).join("");
  }

  private otherText(place: string): string {
    const { stock, dice } = this;
    const other = dice.anyOf(dice.oneIn(4) ? stock.texts : stock.valuesAt(place));
    return typeof other === "string" ? other : "";
  }

  /** Something to put into a text. */
  private phrase(text: string, place: string): string {
    const { stock, dice } = this;
    const sample = dice.oneIn(2) ? dice.earlyOf(stock.edited.samplers)?.(dice) : undefined;
    if (sample) return dice.oneIn(4) ? this.partOf(sample) : sample;
    return dice.anyOf([
      () => dice.anyOf(CHARACTERS) ?? "",
      () => dice.anyOf([" ", "\n", "\t", "\n\n"]),
      () => this.partOf(text),
      () => this.partOf(this.otherText(place)),
    ])();
  }

  private editText(text: string, place: string): string {
    const { dice } = this;
    const isByLine = text.includes("\n") && dice.oneIn(4);
    const pieces = isByLine ? text.split(/(?<=\n)/) : piecesOf(text);
    const words = pieces.flatMap((piece, index) => (WORD.test(piece) ? index : []));
    const [at, word] = [dice.below(pieces.length + 1), dice.anyOf(words) ?? 0];
    const end = at + (dice.oneIn(2) ? 1 : 1 + dice.below(MAX_RUN));
    const part = (from: number, to?: number): string => pieces.slice(from, to).join("");
    const put = (from: number, to: number, by: string): string => part(0, from) + by + part(to);
    const phrase = (): string => this.phrase(text, place);
    const varied = (piece = ""): string => dice.anyOf(textVariationsOf(piece))?.[1] ?? "";
    return dice.anyOf([
      () => put(at, end, ""),
      () => put(at, at, part(at, end)),
      () => dice.anyOf([part(0, at), part(at), part(at, end)]),
      () => put(at, at, phrase()),
      () => put(at, at, phrase()),
      () => put(at, end, phrase()),
      () => put(word, word + 1, phrase()),
      () => put(word, word, phrase() + (pieces[word + 1] ?? " ")),
      () => put(word, word + 1, varied(pieces[word])),
      () => put(word, word + 1, Array.from(dice.anyOf(BRACKETS)).join(pieces[word] ?? "")),
      () =>
        part(0, at) +
        piecesOf(this.otherText(place))
          .slice(dice.oneIn(2) ? 0 : at)
          .join(""),
    ])();
  }

  private editPart(parts: readonly Value[], place: string): Value[] {
    const at = this.dice.below(parts.length);
    return parts.map((part, index) => (index === at ? this.edit(part, `${place}/${at}`) : part));
  }

  private editItems(items: readonly Value[], place: string): Value[] {
    const { dice } = this;
    const [at, to] = [dice.below(items.length), dice.below(items.length + 1)];
    const [item, other] = [items[at], dice.anyOf(this.stock.valuesAt(place))];
    if (item === undefined) return other === undefined ? [] : [other];
    if (!dice.oneIn(3)) return items.with(at, this.edit(item, place));
    return dice.anyOf([
      () => items.toSpliced(at, 1),
      () => items.toSpliced(at, 1).toSpliced(to, 0, item),
      () => items.toSpliced(to, 0, item),
      () => items.toSpliced(to, 0, this.edit(item, place)),
      () => items.toSpliced(to, 0, other ?? item),
    ])();
  }

  private editMembers(members: readonly Member[], place: string): Member[] {
    const { stock, dice } = this;
    const isNew = (key: string): boolean => members.every(([own]) => own !== key);
    const at = dice.below(members.length);
    const member = members[at];
    if (member === undefined || dice.oneIn(4)) {
      const key = dice.anyOf(dice.anyOf(stock.shapesAt(place))?.filter(isNew) ?? []);
      const value = key === undefined ? undefined : dice.anyOf(stock.valuesAt(`${place}/${key}`));
      if (key !== undefined && value !== undefined) return [...members, [key, value]];
    }
    if (member === undefined) return [];
    const [key, value] = member;
    // A key that the code names is a field, and no data.
    const renamed = dice.oneIn(4) && !stock.edited.names.has(key) ? this.editText(key, "") : key;
    return members.with(at, isNew(renamed) ? [renamed, value] : [key, this.edit(value, `${place}/${key}`)]);
  }
}
