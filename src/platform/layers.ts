// Our defaults for the page's own elements must lose to every rule of the page. A layer of our own
// would beat the page's layers, because layers rank in the order in which they are first named, and
// adopted sheets come last. So ours is a sublayer of the page's lowest layer, which ranks below that.
import { shareChange } from './shared-change.js';
import { adoptSheet, replaceSheet, sheetOf } from './sheets.js';
import type { StyleRoot } from './sheets.js';

const OUR_LAYER = 'rg-controls';

/** A sheet, or any rule in one. */
type RuleHolder = Partial<
  Pick<CSSImportRule, 'layerName' | 'styleSheet' | 'media'> &
    Pick<CSSLayerBlockRule, 'name' | 'cssRules'> &
    Pick<CSSLayerStatementRule, 'nameList'>
>;

/** What holds the rules of a layer that has no name: a block, or an imported sheet. */
type Block = Pick<CSSGroupingRule, 'cssRules' | 'insertRule' | 'deleteRule'>;

interface Layer {
  /** Its full name, with its parents'. */
  name: string;
  /** A layer with no name of its own can be given a sublayer only from inside. */
  block?: Block;
}

/** The layers in a sheet or rule, in order. `prefix` is the name of the layer around it, with a dot. */
function layersIn(holder: RuleHolder, view: Window, prefix = ''): Layer[] {
  const { media, nameList, layerName, styleSheet } = holder;
  if (media?.length && !view.matchMedia(media.mediaText).matches) return [];
  if (nameList) return nameList.map((name) => ({ name: prefix + name }));
  const name = /LayerBlock/.test(holder.constructor.name) ? holder.name : layerName;
  const block = styleSheet ?? holder;
  const rules = [...rulesOf(block)];
  if (name === '') return rules.length ? [{ name: prefix, block: block as Block }] : [];
  const inner = rules.flatMap((rule) => layersIn(rule, view, name ? `${prefix + name}.` : prefix));
  return name ? [{ name: prefix + name }, ...inner] : inner;
}

function rulesOf(holder: RuleHolder): ArrayLike<RuleHolder> & Iterable<RuleHolder> {
  try {
    return (holder.cssRules ?? []) as RuleHolder[];
  } catch {
    // A sheet of another origin cannot be read.
    return [];
  }
}

/** A large sheet is read once. Its last rule is the key, so that it is read again when it grows or is replaced. */
const layersByLastRule = new WeakMap<object, Layer[]>();

function lastRuleOf(sheet: CSSStyleSheet): object {
  const rules = rulesOf(sheet);
  return rules[rules.length - 1] ?? {};
}

function layersOfSheet(sheet: CSSStyleSheet, view: Window): Layer[] {
  const key = lastRuleOf(sheet);
  if (!layersByLastRule.has(key)) layersByLastRule.set(key, layersIn(sheet, view));
  return sheet.disabled ? [] : layersByLastRule.get(key)!;
}

/** Where rules rank below all of a root's. */
function lowestLayer(root: StyleRoot): Layer {
  const view = (root.ownerDocument ?? root).defaultView ?? window;
  const sheets = [...root.styleSheets, ...root.adoptedStyleSheets];
  let prefix = '';
  for (const layer of sheets.flatMap((sheet) => layersOfSheet(sheet, view))) {
    if (!layer.name.startsWith(prefix)) continue;
    if (layer.block || layer.name.split('.').includes(OUR_LAYER)) return layer;
    prefix = `${layer.name}.`;
  }
  return { name: prefix + OUR_LAYER };
}

/** Adds a sublayer at the end of a block, where it moves none of the page's rules. Returns what removes it. */
function appendLayer(block: Block, rules: string): () => void {
  const rule = block.cssRules[block.insertRule(`@layer{${rules}}`, block.cssRules.length)]!;
  return () => {
    const index = [...block.cssRules].indexOf(rule);
    if (index >= 0) block.deleteRule(index);
  };
}

/** Keeps rules in a root's lowest layer until `signal` aborts. Returns what looks for that layer again. */
function keepInLowestLayer(root: StyleRoot, rules: string, signal: AbortSignal): () => void {
  let sheet: CSSStyleSheet | undefined;
  let appended: { block: Block; remove(): void } | undefined;
  const rank = (): void => {
    const { name, block } = lowestLayer(root);
    if (block !== appended?.block) {
      appended?.remove();
      appended = block && { block, remove: appendLayer(block, rules) };
    }
    if (block) return replaceSheet(root, sheet);
    const cssText = `@layer ${name}{${rules}}`;
    replaceSheet(root, sheet, sheetOf(root, cssText));
    sheet = adoptSheet(root, cssText);
  };
  const onLoad = ({ target }: Event): void => {
    const loaded = (target as Partial<LinkStyle>).sheet;
    if (!loaded) return;
    // What it imports has only now arrived.
    layersByLastRule.delete(lastRuleOf(loaded));
    rank();
  };
  root.addEventListener('load', onLoad, { capture: true, signal });
  // No event tells of a sheet that is removed.
  const removals = new MutationObserver(rank);
  const { head } = root as Partial<Document>;
  if (head) removals.observe(head, { childList: true });
  signal.addEventListener('abort', () => {
    removals.disconnect();
    appended?.remove();
    replaceSheet(root, sheet);
  });
  return rank;
}

/** Adds rules to a root that lose to all of its own, until the last signal that they were added with aborts. */
export function adoptDefaults(root: StyleRoot, rules: string, signal: AbortSignal): void {
  const rank = shareChange(root, rules, signal, (inUse) => keepInLowestLayer(root, rules, inUse));
  rank();
}
