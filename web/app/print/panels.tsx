import type { JSX } from 'preact';
import { LEVELS } from '../../../src/base/levels.ts';
import { ABOUT, GENRES } from '../../../src/genres/catalogue.ts';
import { PAPERS, PER_PAGE, TRIMS } from '../../../src/print/settings.ts';
import { FileField, NumberField, Select, TextField, Tick, Ticks } from '../../ui/fields.tsx';
import { Panel } from '../../ui/panel.tsx';
import { sidesOffered } from '../puzzle/order.ts';
import { OptionFields, SizeFields } from '../puzzle/order-fields.tsx';
import { ANSWER_PLACES, BOOK_TITLE, type Form, optionsOf, PUBLIC_APP } from './form.ts';

interface PanelProps {
  readonly form: Form;
  readonly amend: (change: Partial<Form>) => void;
}

/** Ties a field to one entry of the form. */
function bound<Key extends keyof Form>(
  { form, amend }: PanelProps,
  key: Key,
): { value: Form[Key]; onChange: (value: Form[Key]) => void } {
  return { value: form[key], onChange: (value) => amend({ [key]: value }) };
}

function PerPage(props: PanelProps): JSX.Element {
  return (
    <Select
      label="Puzzles a page"
      {...bound(props, 'perPage')}
      values={[undefined, ...PER_PAGE]}
      nameOf={(count) => String(count ?? 'Best fit')}
    />
  );
}

export function PuzzlesPanel(props: PanelProps): JSX.Element {
  const { form, amend } = props;
  const { product, counts, genres, size } = form;
  return (
    <Panel title="Puzzles">
      <Ticks
        label="Genres"
        {...bound(props, 'genres')}
        values={GENRES.map(({ name }) => name)}
        nameOf={(name) => ABOUT[name].title}
      />
      <Ticks label="Levels" {...bound(props, 'levels')} values={LEVELS} />
      <SizeFields
        size={size}
        sides={sidesOffered(...genres.map((name) => ABOUT[name]))}
        onChange={bound(props, 'size').onChange}
      />
      {genres.length === 1 && (
        <OptionFields
          about={ABOUT[genres[0]]}
          size={size}
          options={optionsOf(form)}
          onChange={bound(props, 'options').onChange}
        />
      )}
      <div class="pair">
        <NumberField
          label={product === 'class set' ? 'Puzzles a pupil' : 'Puzzles in all'}
          value={counts[product]}
          onChange={(count) => amend({ counts: { ...counts, [product]: count } })}
        />
        {product === 'class set' && <NumberField label="Pupils" {...bound(props, 'pupils')} />}
        <TextField label="Seed" placeholder="Optional" {...bound(props, 'seed')} />
      </div>
    </Panel>
  );
}

export function SheetPanel(props: PanelProps): JSX.Element {
  return (
    <Panel title="Page">
      <TextField label="Title" placeholder="Optional" {...bound(props, 'title')} />
      <div class="pair">
        <Select label="Paper" {...bound(props, 'paper')} values={PAPERS} />
        <PerPage {...props} />
      </div>
      <Select label="Answers" {...bound(props, 'answers')} values={ANSWER_PLACES} />
      <div>
        <Tick label="Rules with an example" {...bound(props, 'rules')} />
        <Tick label="Name and date lines" {...bound(props, 'nameLines')} />
        <Tick label={`QR codes that open ${PUBLIC_APP ? 'this app' : 'puzz.link'}`} {...bound(props, 'qr')} />
        <Tick label="Worked solutions" {...bound(props, 'worked')} />
        <Tick label="Save ink" {...bound(props, 'inkSaving')} />
      </div>
    </Panel>
  );
}

export function BookPanel(props: PanelProps): JSX.Element {
  return (
    <Panel title="Book">
      <TextField label="Title" placeholder={BOOK_TITLE} {...bound(props, 'title')} />
      <div class="pair">
        <TextField label="Subtitle" placeholder="Optional" {...bound(props, 'subtitle')} />
        <TextField label="Author" placeholder="Optional" {...bound(props, 'author')} />
      </div>
      <TextField label="Copyright line" placeholder="Optional" {...bound(props, 'imprint')} />
      <div class="pair">
        <Select
          label="Trim"
          {...bound(props, 'trim')}
          values={TRIMS}
          nameOf={(trim) => `${trim.replace('x', ' × ')} in`}
        />
        <PerPage {...props} />
      </div>
      <div>
        <Tick label="A section of hints" {...bound(props, 'hints')} />
        <Tick label="Large print" {...bound(props, 'largePrint')} />
      </div>
    </Panel>
  );
}

export function FilesPanel({ isBook, ...props }: PanelProps & { isBook: boolean }): JSX.Element {
  return (
    <Panel title="Your files">
      {isBook && (
        <>
          <p class="aside">
            A recipe describes a book in sections, and a manifest rebuilds one that you made before.
          </p>
          <FileField
            label="Open a recipe"
            accept=".json"
            value={props.form.recipe}
            onChange={(recipe) => props.amend({ recipe, manifest: [] })}
          />
          <FileField
            label="Open a manifest"
            accept=".json"
            value={props.form.manifest}
            onChange={(manifest) => props.amend({ manifest, recipe: [] })}
          />
          <FileField label="Keep out earlier volumes" accept=".json" multiple {...bound(props, 'earlier')} />
        </>
      )}
      <p class="aside">Latin, Greek and Cyrillic titles print as they are. Other scripts need a font.</p>
      <FileField label="Add a font" accept=".ttf,.otf,.ttc" {...bound(props, 'font')} />
    </Panel>
  );
}
