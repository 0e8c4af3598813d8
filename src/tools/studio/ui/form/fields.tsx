// A form, derived from a schema: fields, lists, tables of names and unions, each with its faults beside it.
import type { ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import { fieldOf } from '../../../../content/field-name.ts';
import type { Path } from '../../../../content/kit.ts';
import { isRecord, own } from '../../../../core/data.ts';
import type { Fields, FormSchema } from '../../protocol.ts';
import { Button, Notice } from '../parts.tsx';
import { FormContext, type InputProps, JsonInput, LinesInput, offersOf, Picker, SingleInput } from './inputs.tsx';
import {
  bestOption,
  choicesOf,
  firstValue,
  freshValue,
  hasType,
  labelOf,
  nameOfOption,
  optionsOf,
  resolved,
  withoutRivals,
} from './schema.ts';

const withField = (fields: Fields, name: string, value: unknown): Fields =>
  Object.fromEntries(Object.entries({ ...fields, [name]: value }).filter(([, each]) => each !== undefined));

const isLines = ({ type, items, prefixItems }: FormSchema): boolean =>
  type === 'array' && !prefixItems && !!items && items.type === 'string' && !items.mark && !choicesOf(items);

const isCompound = (schema: FormSchema): boolean =>
  schema.type === 'object' || (schema.type === 'array' && !isLines(schema));

export function FaultsAt({ path }: { path: Path }) {
  const faults = useContext(FormContext).faults.filter(({ field = '' }) => field === fieldOf(path));
  return (
    <>
      {faults.map(({ severity, message }, index) => (
        <Notice key={index} tone={severity === 'error' ? 'bad' : 'doubtful'}>
          {message}
        </Notice>
      ))}
    </>
  );
}

/** One field: its name, its control, its buttons, what it is for and what is wrong with it. */
function Row({ head, tools, ...given }: InputProps & { head: ComponentChildren; tools?: ComponentChildren }) {
  const { root } = useContext(FormContext);
  const props = { ...given, schema: resolved(given.schema, root) };
  const { schema, value, label, path, isOptional, set } = props;
  const isBlock =
    value !== undefined &&
    [schema, ...(optionsOf(schema, root) ?? [])].some((each) => isCompound(each) && hasType(each, value));
  const help = schema.description && <small>{schema.description}</small>;
  return (
    <div class={isBlock ? 'row block' : 'row'} data-field={fieldOf(path)}>
      <div class="name">
        {head}
        {isBlock && help}
      </div>
      <div class="value">
        {isBlock && <FaultsAt path={path} />}
        <Control {...props} />
        {!isBlock && help}
        {!isBlock && <FaultsAt path={path} />}
      </div>
      <div class="group tight tools">
        {tools ??
          (isOptional && value !== undefined && (
            <Button icon="close" tone="quiet" label={`Clear ${label}`} onClick={() => set(undefined)} />
          ))}
      </div>
    </div>
  );
}

function FieldRows({ schema, value, path, set }: InputProps) {
  const { properties = {}, required = [] } = schema;
  const fields = value as Fields;
  // Fields that the schema lacks are shown too, so that they can be cleared.
  const names = [...new Set([...Object.keys(properties), ...Object.keys(fields)])].filter((name) => name !== '$schema');
  const { choices } = useContext(FormContext);
  const hasUse = (name: string) => Object.hasOwn(fields, name) || own(choices, fieldOf([...path, name])) !== null;
  return (
    <>
      {names.filter(hasUse).map((name) => (
        <Row
          key={name}
          head={labelOf(name)}
          label={labelOf(name)}
          schema={own(properties, name) ?? {}}
          value={own(fields, name)}
          path={[...path, name]}
          isOptional={!required.includes(name)}
          set={(field, typedAt) => set(withoutRivals(schema, withField(fields, name, field), name), typedAt)}
        />
      ))}
    </>
  );
}

function ListRows({ schema, value, label, path, set }: InputProps) {
  const sources = useContext(FormContext);
  const { prefixItems = [], items = prefixItems.length === 0 && {}, maxItems = Infinity } = schema;
  const list = value as unknown[];
  const swap = (at: number) => set(list.with(at, list[at + 1]).with(at + 1, list[at]));
  const add = (): void => {
    const each = prefixItems[list.length] ?? (items || {});
    const unused = offersOf(each, sources)?.find((offer) => !list.includes(offer.value));
    const last = list.at(-1);
    // A schema cannot say which effects suit this game, but a copy of the last one does.
    if (isRecord(last) && 'verb' in last) set([...list, last]);
    else set([...list, unused ? unused.value : freshValue(each, sources)]);
  };
  return (
    <>
      {list.map((item, index) => {
        const name = `${label} ${index + 1}`;
        return (
          <Row
            key={index}
            head={<span class="soft figure">{index + 1}</span>}
            label={name}
            schema={prefixItems[index] ?? (items || {})}
            value={item}
            path={[...path, index]}
            set={(changed, typedAt) => set(list.with(index, changed), typedAt)}
            tools={
              index >= prefixItems.length && (
                <>
                  <Button
                    icon="up"
                    tone="quiet"
                    label={`Move ${name} up`}
                    disabled={index === prefixItems.length}
                    onClick={() => swap(index - 1)}
                  />
                  <Button
                    icon="down"
                    tone="quiet"
                    label={`Move ${name} down`}
                    disabled={index === list.length - 1}
                    onClick={() => swap(index)}
                  />
                  <Button
                    icon="close"
                    tone="quiet"
                    label={`Remove ${name}`}
                    onClick={() => set(list.toSpliced(index, 1))}
                  />
                </>
              )
            }
          />
        );
      })}
      {list.length < (items ? maxItems : prefixItems.length) && (
        <Button icon="add" label={`Add to ${label}`} onClick={add}>
          Add
        </Button>
      )}
    </>
  );
}

/** Values under names that the maker chooses. */
function NamedRows({ schema, value, label, path, set }: InputProps) {
  const sources = useContext(FormContext);
  const fields = value as Fields;
  const inner: FormSchema = isRecord(schema.additionalProperties) ? schema.additionalProperties : {};
  const offers = offersOf(resolved(schema.propertyNames ?? {}, sources.root), sources);
  const free = offers?.filter((offer) => !Object.hasOwn(fields, String(offer.value)));
  const add = (name: unknown): void => {
    if (typeof name === 'string' && name && !Object.hasOwn(fields, name))
      set(withField(fields, name, freshValue(inner, sources)));
  };
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    add(new FormData(form).get('name'));
    form.reset();
  };
  return (
    <>
      {Object.entries(fields).map(([name, field]) => (
        <Row
          key={name}
          head={offers?.find((offer) => offer.value === name)?.name ?? name}
          label={`${label} ${name}`}
          schema={inner}
          value={field}
          path={[...path, name]}
          set={(changed, typedAt) => set(withField(fields, name, changed), typedAt)}
          tools={
            <Button
              icon="close"
              tone="quiet"
              label={`Remove ${label} ${name}`}
              onClick={() => set(withField(fields, name, undefined))}
            />
          }
        />
      ))}
      {free ? (
        <div class="adding">
          <Picker
            schema={{}}
            value={undefined}
            label={`Add to ${label}`}
            path={path}
            set={add}
            offers={free}
            blank="Add…"
          />
        </div>
      ) : (
        <form class="group adding" onSubmit={submit}>
          <input
            name="name"
            aria-label={`A new name in ${label}`}
            placeholder="A new name"
            autocomplete="off"
            required
          />
          <button type="submit" class="button">
            Add
          </button>
        </form>
      )}
    </>
  );
}

function Union({ options, ...props }: InputProps & { options: FormSchema[] }) {
  const sources = useContext(FormContext);
  const { value, label, set } = props;
  const chosen = value === undefined ? undefined : bestOption(options, value);
  const choose = (index: unknown): void => {
    const option = options[index as number];
    const fresh = option && freshValue(option, sources);
    // Fields that both sorts have, such as a name, are kept.
    const shared = Object.entries(isRecord(value) ? value : {}).filter(([name, field]) => {
      const inner = own(option?.properties ?? {}, name);
      return inner && hasType(inner, field) && (choicesOf(inner)?.includes(field) ?? true);
    });
    set(isRecord(fresh) ? { ...fresh, ...Object.fromEntries(shared) } : fresh);
  };
  const offers = options.map((option, index) => ({ value: index, name: nameOfOption(option) }));
  return (
    <div class="union">
      <Picker {...props} schema={{}} label={`Sort of ${label}`} value={chosen} set={choose} offers={offers} />
      {chosen !== undefined && !('const' in options[chosen]) && (
        <div class="value">
          <Control {...props} schema={options[chosen]} isOptional={false} />
        </div>
      )}
    </div>
  );
}

export function Control(props: InputProps) {
  const sources = useContext(FormContext);
  const { schema, value, label, set } = props;
  // What the game's own checks would accept is surer than the schema.
  const accepted = isRecord(value) || Array.isArray(value) ? undefined : own(sources.choices, fieldOf(props.path));
  if (accepted) {
    const offers = accepted.map((each) => ({ value: each, name: labelOf(each) }));
    return <Picker {...props} offers={offers} blank={offers.length > 0 ? undefined : 'The game has none yet'} />;
  }
  const options = optionsOf(schema, sources.root);
  if (options) return <Union {...props} options={options} />;
  if (value !== undefined && !hasType(schema, value)) return <JsonInput {...props} />;
  if (isLines(schema)) return <LinesInput {...props} />;
  if (!isCompound(schema)) return <SingleInput {...props} />;
  if (value === undefined)
    return (
      <Button icon="add" label={`Add ${label}`} onClick={() => set(firstValue(schema, sources))}>
        Add
      </Button>
    );
  if (schema.type === 'array') return <ListRows {...props} />;
  return schema.properties ? <FieldRows {...props} /> : <NamedRows {...props} />;
}
