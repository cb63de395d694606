type Declarations = Map<string, string>;

const NEVER_SHOWN = new Set(
  `head title script style template noscript noembed noframes iframe object svg canvas audio video textarea select
   datalist rp del s strike`.split(/\s+/),
);

/** What the common CSS frameworks call it. Their style sheets are in files that are not fetched. */
const HIDING_CLASS =
  /^(hidden|hide|d-none|is-hidden|invisible|sr-only|visually-?hidden|screen-reader-(text|only)|off-?screen|line-through|w-condition-invisible)$/i;
const SHOWN_ON_WIDE_SCREENS = /^((sm|md|lg|xl|2xl):|d-(sm|md|lg|xl)-)(block|flex|grid|inline|table|contents|visible)/;

/** Matching a selector is slow, and a page can ask for it millions of times. */
const MAX_MATCHES = 5000;

/** Attribute names are not case-sensitive in HTML, though the parser keeps them as written. */
export function attribute(element: Element, name: string): string | null {
  for (const each of element.attributes) if (each.name.toLowerCase() === name) return each.value;
  return null;
}

/**
 * Tells which elements a reader does not see, or sees struck out: by their kind, attributes, inline style and the
 * page's own `<style>` rules. Linked style sheets and scripts are out of its sight.
 */
export function hiddenElementTest(styleSheets: readonly string[]): (element: Element) => boolean {
  const isStyledAway = selectorTest(styleSheets.flatMap(hidingSelectors));

  return (element) => {
    const tag = element.localName.toLowerCase();
    // Pages hide themselves whole until a script has run.
    if (tag === 'html' || tag === 'body') return false;
    if (NEVER_SHOWN.has(tag) || (tag === 'dialog' && attribute(element, 'open') === null)) return true;
    if (attribute(element, 'hidden') !== null || attribute(element, 'aria-hidden') === 'true') return true;
    if (hides(declarationsOf(attribute(element, 'style') ?? ''))) return true;
    const classes = attribute(element, 'class')?.split(/\s+/) ?? [];
    if (classes.some((name) => SHOWN_ON_WIDE_SCREENS.test(name))) return false;
    return classes.some((name) => HIDING_CLASS.test(name)) || isStyledAway(element, classes);
  };
}

/** Files each selector under the id, class or tag that it ends in, as browsers do, so that few need matching. */
function selectorTest(selectors: readonly string[]): (element: Element, classes: readonly string[]) => boolean {
  const byKey = new Map<string, string[]>();
  for (const selector of selectors.filter((each) => each.length <= 200)) {
    const last =
      selector
        .replace(/\(.*\)|\[.*\]/g, '')
        .split(/[\s>+~]/)
        .at(-1) ?? '';
    const key = /[#.][\w-]+/.exec(last)?.[0] ?? /^\w+/.exec(last)?.[0] ?? '*';
    byKey.set(key, [...(byKey.get(key) ?? []).slice(-50), selector]);
  }

  let matches = 0;
  return (element, classes) =>
    [`#${attribute(element, 'id')}`, ...classes.map((name) => `.${name}`), element.localName, '*'].some((key) =>
      byKey.get(key)?.some((selector) => selector === key || (matches++ < MAX_MATCHES && isMatch(element, selector))),
    );
}

function isMatch(element: Element, selector: string): boolean {
  try {
    return element.matches(selector);
  } catch {
    return false;
  }
}

/** Selectors of the rules that hide on every screen and that no other rule for the same selector undoes. */
function hidingSelectors(css: string): string[] {
  const hiding = new Set<string>();
  const open: string[] = [];
  const parts = withoutComments(css).split(/([{}])/);
  for (let index = 0; index < parts.length; index += 2) {
    const text = parts[index] ?? '';
    if (parts[index + 1] === '{') {
      open.push(text.slice(text.lastIndexOf(';') + 1).trim());
      continue;
    }
    const selectors = open.pop()?.split(',') ?? [];
    const style = declarationsOf(text);
    const always = open.every((rule) => /^@(layer|supports|media\s+(screen|all)$)/i.test(rule));
    const onPaper = open.some((rule) => /\bprint\b/i.test(rule));
    for (const selector of selectors.map((each) => each.trim())) {
      if (hides(style)) {
        if (always && !/::|:(before|after|has)|^@/.test(selector)) hiding.add(selector);
      } else if (style.has('display') && !onPaper) hiding.delete(selector);
    }
  }
  return [...hiding];
}

const withoutComments = (css: string): string => css.replace(/\/\*.*?(\*\/|$)/gs, '');

function declarationsOf(style: string): Declarations {
  const declarations: Declarations = new Map();
  for (const declaration of withoutComments(style).toLowerCase().split(';')) {
    const [property = '', value] = declaration.split(':');
    if (value) declarations.set(property.trim(), value.replace(/!\s*important/, '').trim());
  }
  return declarations;
}

function hides(style: Declarations): boolean {
  if (style.size === 0) return false;
  const is = (property: string, pattern: RegExp): boolean => pattern.test(style.get(property) ?? '');
  const pixels = (property: string): number =>
    Number.parseFloat(style.get(property) ?? '') * (is(property, /em$/) ? 16 : 1);
  // Site builders ship text at opacity 0 and fade it in.
  const fadesIn = ['transform', 'transition', 'animation', 'will-change'].some((property) => style.has(property));
  const paintedByBackground = style.has('background-clip') || style.has('-webkit-background-clip');

  return (
    is('display', /^none$/) ||
    is('visibility', /^(hidden|collapse)$/) ||
    is('content-visibility', /^hidden$/) ||
    (pixels('opacity') < 0.1 && !fadesIn) ||
    pixels('font-size') === 0 ||
    (pixels('font-size') < 4 && is('font-size', /(px|pt|em)$/)) ||
    ['left', 'right', 'top', 'text-indent', 'margin-left', 'margin-top'].some((side) => pixels(side) <= -500) ||
    (is('overflow', /hidden|clip/) &&
      ['width', 'height', 'max-width', 'max-height'].some((size) => pixels(size) <= 1)) ||
    is('clip', /^rect\(\s*[01](px)?[\s,]+[01](px)?[\s,]/) ||
    is('clip-path', /^(inset\((50|100)%|circle\(0)/) ||
    is('transform', /scale[xy]?\(0\)|translate[xy]?\(-\d{4,}/) ||
    is('text-decoration', /line-through/) ||
    is('text-decoration-line', /line-through/) ||
    (is('color', /^(transparent|rgba\(.*,\s*0\)|#[0-9a-f]{6}00)$/) && !paintedByBackground) ||
    (is('color', /^(?!inherit|initial|unset|revert|transparent)./) &&
      colour(style.get('color')) === colour(style.get('background-color') ?? style.get('background')))
  );
}

function colour(value: string | undefined): string | undefined {
  const plain = value?.replace(/\s/g, '').replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');
  if (plain === 'white' || plain === 'rgb(255,255,255)') return '#ffffff';
  if (plain === 'black' || plain === 'rgb(0,0,0)') return '#000000';
  return plain;
}
