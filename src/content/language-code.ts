// Reads the code of a language. It stands alone, since the studio's page needs it and cannot carry the schemas.

/** A language's code as it is usually written, `pt-BR` for `pt_br`, if it is one. */
export function languageCode(text: string): string | undefined {
  if (!/^[a-z]{2,3}([-_][a-z0-9]{2,8})*$/i.test(text)) return undefined;
  try {
    return Intl.getCanonicalLocales(text.replaceAll('_', '-'))[0];
  } catch {
    return undefined;
  }
}
