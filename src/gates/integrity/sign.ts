import type { Reason } from "../../report/verdict.js";

/** Something in a change that makes a green run mean less. */
export interface Sign {
  reason: Reason;
  name: string;
  message: string;
  file: string;
  /** On the head. */
  line?: number;
}
