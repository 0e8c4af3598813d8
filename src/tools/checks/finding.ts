// A fault that a check finds inside the sandbox, where a maker's files cannot be read.

export interface Finding {
  readonly severity: 'error' | 'warning';
  readonly message: string;
  /** Its place is the maker's innermost line in this stack, or else where the maker's code defines this member. */
  readonly stack?: string;
  readonly member?: string;
}
