// The shape of the commented files that `baize add` writes for a journey.

export const fileFor =
  (about: string, fields: string) =>
  (title: string): string =>
    `// ${about}\n{\n  "name": ${JSON.stringify(title)},\n  ${fields}\n}\n`;
