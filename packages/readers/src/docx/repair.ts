import { superscript } from '../strings.js';
import { childrenOf, type Element, find, findAll, type Node, textOf } from '../tree.js';
import { attribute, child, isOn, localName, make, run } from './elements.js';
import { equationOf } from './equations.js';
import { inPieces, joinRuns, withoutFormatting } from './shrink.js';

/** The prefix of the placeholder paragraph for an imported part. The part's id follows it. */
export const IMPORTED = '\ue000';

/** Rewrites the elements that mammoth would drop or misread into ones that it reads correctly. */
export function repair(
  body: Element,
  styles: Element | undefined,
  warn: (message: string) => void,
): Node[] {
  const byId = new Map(childrenOf(styles).map((style) => [attribute(style, 'styleId'), style]));
  /** The letter of a drop cap, which Word keeps in a paragraph of its own. */
  let dropCap: Node[] = [];

  /** A property of a style, or of the nearest style that it is based on. */
  function inherited(reference: Element | undefined, ...path: string[]): Element | undefined {
    let style = reference && byId.get(attribute(reference));
    for (let depth = 0; style && depth < 20; depth++) {
      const property = child(style, ...path);
      if (property) return property;
      style = byId.get(attribute(child(style, 'basedOn')) ?? '');
    }
    return undefined;
  }

  function rewrite(node: Node, paragraphStyle?: Element): Node | Node[] {
    if (typeof node === 'string') return node;
    const inside = (parent: Element | undefined = node, style = paragraphStyle): Node[] =>
      parent.children.flatMap((one) => rewrite(one, style));
    switch (localName(node)) {
      case 'p':
        return paragraph(node, inside(node, child(node, 'pPr', 'pStyle')));
      case 'r': {
        const vanish =
          child(node, 'rPr', 'vanish') ??
          inherited(child(node, 'rPr', 'rStyle'), 'rPr', 'vanish') ??
          inherited(paragraphStyle, 'rPr', 'vanish');
        if (isOn(vanish)) return [];
        // LibreOffice writes a superscript as smaller text that is moved up.
        const isRaised =
          Number(attribute(child(node, 'rPr', 'position'))) > 2 && child(node, 'rPr', 'sz');
        return isRaised ? run(superscript(textOf(node))) : { ...node, children: inside() };
      }
      case 'sdt':
        return isOn(child(node, 'sdtPr', 'showingPlcHdr'))
          ? []
          : inside(child(node, 'sdtContent') ?? make('sdtContent'));
      case 'oMath':
        return run(equationOf(node));
      case 'altChunk':
        return make('p', [run(IMPORTED + attribute(node, 'id'))]);
      case 'AlternateContent':
        return inside(child(node, 'Choice') ?? node);
      case 'drawing':
      case 'pict':
      case 'object': {
        if (find(node, (one) => /^(OLEObject|relIds|chart)$/.test(localName(one))))
          warn('An embedded object, chart or diagram was not read.');
        return make(
          'pict',
          findAll(node, (one) => localName(one) === 'txbxContent').flatMap((box) => inside(box)),
        );
      }
      case 'oMathPara':
      case 'fldSimple':
      case 'hyperlink':
      case 'dir':
      case 'bdo':
      case 'ruby':
      case 'rubyBase':
        return inside();
      case 'br':
      case 'cr':
        // The tab separates the words in case the line break is dropped.
        return [make('tab'), make('br')];
      case 'ptab':
        return make('tab');
      case 'noBreakHyphen':
        return make('t', ['-']);
      case 'rt':
      case 'proofErr':
      case 'bookmarkStart':
      case 'bookmarkEnd':
      case 'tcPr':
      case 'fldChar':
      case 'instrText':
      case 'footnoteReference':
      case 'endnoteReference':
      case 'commentReference':
        return [];
      case 'pPr':
      case 'rPr':
        return withoutFormatting(node);
      case 'tbl':
        return inPieces({ ...node, children: inside() });
      default:
        return { ...node, children: inside() };
    }
  }

  function paragraph(original: Element, children: Node[]): Node[] {
    const properties = child(original, 'pPr');
    const [kept] = children.filter((one) => typeof one === 'object' && localName(one) === 'pPr');
    const runs = joinRuns(children.filter((one) => one !== kept));
    if (/^(drop|margin)$/.test(attribute(child(properties, 'framePr'), 'dropCap') ?? '')) {
      dropCap = runs;
      return [];
    }
    // A custom style is a heading if it has an outline level. Level 9 is body text.
    const level = Number(attribute(inherited(child(properties, 'pStyle'), 'pPr', 'outlineLvl')));
    const name = attribute(inherited(child(properties, 'pStyle'), 'name')) ?? '';
    const isHeading = level < 9 && !/title$|^toc/i.test(name);
    const style = isHeading
      ? make('pPr', [make('pStyle', [], `Heading${Math.min(6, level + 1)}`)])
      : kept;
    return [{ ...original, children: [style ?? '', ...dropCap.splice(0), ...runs] }];
  }

  return body.children.flatMap((node) => rewrite(node));
}
