// The command reference, from the words of `--help`.
import { program } from '../../src/tools/cli/program.ts';
import { code, pageOf, plain, sentence, table } from './markdown.js';

function meaningOf({ description, argChoices, defaultValue, defaultValueDescription, mandatory, envVar }) {
  const initial = defaultValueDescription ?? (defaultValue !== undefined && code(defaultValue));
  const parts = [
    mandatory && '**Needed.**',
    description && plain(sentence(description)),
    argChoices && `One of ${argChoices.map(code).join(', ')}.`,
    initial && `Default: ${initial}.`,
    envVar && `It may be given in ${code(envVar)}.`,
  ];
  return parts.filter(Boolean).join(' ');
}

const written = ({ required, variadic }, name) =>
  (required ? '<$>' : '[$]').replace('$', name + (variadic ? '...' : ''));

const inputsOf = (command) => [
  ...command.registeredArguments.map((argument) => [written(argument, argument.name()), argument]),
  ...command.options.filter(({ hidden }) => !hidden).map((option) => [option.flags, option]),
];

function sectionOf(command) {
  const rows = inputsOf(command).map(([name, input]) => [code(name), meaningOf(input)]);
  return [
    `## ${command.name()}`,
    `${code(`baize ${command.name()} ${command.usage()}`)}: ${plain(command.description())}.`,
    table(['Takes', 'Meaning'], rows),
  ];
}

export function commandReference() {
  const { commands } = program;
  const page = pageOf('Commands and their options', 'src/tools/cli/', [
    '[The command](../commands.md) says how to run these, and what their exit codes and errors mean.',
    table(
      ['Command', 'Does'],
      commands.map((command) => [`[${command.name()}](#${command.name()})`, plain(sentence(command.description()))]),
    ),
    ...commands.flatMap(sectionOf),
  ]);
  const faults = commands.flatMap((command) =>
    inputsOf(command).flatMap(([name, { description }]) =>
      description ? [] : `baize ${command.name()}: ${name} has no description`,
    ),
  );
  return { pages: { 'commands.md': page }, faults };
}
