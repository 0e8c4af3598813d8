// Writing Markdown from text that may hold anything.

export const code = (text) => `\`${text}\``;

/** Prose in which `<`, `*` and the like stand for themselves. What is between backticks is left alone. */
export const plain = (text) =>
  text.replace(/(`[^`]*`)|[<*_[\\]|\{\{/g, (sign, quoted) => quoted ?? (sign === '{{' ? '{ {' : `\\${sign}`));

export const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? '' : '.');

export function table(head, rows) {
  const line = (cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

export const pageOf = (title, source, blocks) =>
  `${[`<!-- Made from ${source} by "npm run manual -- --reference". Do not edit. -->`, `# ${title}`, ...blocks].join('\n\n')}\n`;
