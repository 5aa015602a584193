export interface Call {
  name: string;
  command: string;
  timeoutMs: number;
  env?: Record<string, string>;
  /** On the host, the user's own agent needs the user's keys. Code under test never gets them. */
  isAgent?: boolean;
}
