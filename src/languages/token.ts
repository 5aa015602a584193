/** Without brackets, commas, quotes' style or comments, so that reformatting changes none. */
export interface Token {
  text: string;
  from: number;
  line: number;
  kind: "name" | "literal" | "other";
}
