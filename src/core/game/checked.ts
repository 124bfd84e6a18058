/** Why input cannot be used: a cause, and the facts that a `words.ts` needs to explain it. */
export interface Problem {
  readonly cause: string;
}

/** Bad input is expected, so it comes back as a value and is never thrown. */
export type Checked<Value, Why extends Problem> =
  { readonly ok: true; readonly value: Value } | ({ readonly ok: false } & Why);

export function accept<Value>(value: Value): { readonly ok: true; readonly value: Value } {
  return { ok: true, value };
}

export function refuse<const Why extends Problem>(why: Why): { readonly ok: false } & Why {
  return { ok: false, ...why };
}
