// WebView 51 has no `{ ...a, b }`, so the bundler calls two helpers in its place. They define each property one by one, which
// took up to a fifth of a tap's time. This puts `Object.assign` in front of them.

/** The two helpers, as the bundler minifies them. */
const HELPERS =
  /=\(([\w$]+),([\w$]+)\)=>\{(for\(var [\w$]+ in \2\|\|\(\2=\{\}\)\)([\w$]+)\.call\(.*?;return \1\}),([\w$]+)=\(\1,\2\)=>([\w$]+\(\1,[\w$]+\(\2\)\))/;

/** `Object.assign` would run a getter or a setter, where a spread keeps it. */
const ACCESSOR = /\b[gs]et\s+\S+\s*\(/;

/** `sources` is the maker's code. A key called `__proto__` is still left to the helpers. */
export function withQuickSpreads(script: string, sources: Iterable<string>): string {
  if ([...sources].some((source) => ACCESSOR.test(source))) return script;
  const isPlain = '!$2||!$4.call($2,"__proto__")';
  return script.replace(
    HELPERS,
    `=($1,$2)=>{if(${isPlain})return Object.assign($1,$2);$3,$5=($1,$2)=>${isPlain}?Object.assign($1,$2):$6`,
  );
}
