import { oneLine, superscript } from '../strings.js';
import { childrenOf, type Element, find, named, textOf } from '../tree.js';

/** The text of a formula, if the element is one: MathML, KaTeX, MathJax, or an image of one. */
export function formulaOf(element: Element): string | undefined {
  const { name, attributes } = element;
  const classes = attributes.class ?? '';
  if (name === 'math') return oneLine(linear(element));
  if (name === 'script')
    return attributes.type?.startsWith('math/tex') ? textOf(element) : undefined;
  if (name === 'img')
    return /math|tex\b|equation|formula/i.test(classes) ? attributes.alt : undefined;
  // MathJax 2 draws a formula beside the script that holds its source.
  if (/\bMathJax(_\w+)?\b/.test(classes) && name !== 'mjx-container') return '';
  if (name !== 'mjx-container' && !/\b(katex|mwe-math-element)\b/.test(classes)) return undefined;
  // These hold the formula twice: drawn, and as hidden MathML.
  const math = find(element, named('math'));
  return math
    ? formulaOf(math)
    : (attributes['aria-label'] ?? find(element, named('img'))?.attributes.alt);
}

/** A part of a formula on one line, in brackets unless it is one number or name. */
export function operand(text: string): string {
  return /^[\p{L}\p{N}.∞]*$|^.$|^\([^()]*\)$/u.test(text) ? text : `(${text})`;
}

/** A base with its subscript and superscript, either of which may be empty. */
export function scripted(base: string, below: string, above: string): string {
  const raised = superscript(above);
  const power = raised !== above || /^[′″]*$/.test(above) ? raised : `^${operand(above)}`;
  return base + (below && `_${operand(below)}`) + power;
}

function linear(element: Element): string {
  if (element.name.startsWith('annotation') || element.name === 'mphantom') return '';
  const parts = childrenOf(element).map(linear);
  const [first = '', second = '', third = ''] = parts;
  switch (element.name) {
    case 'mfrac':
      return `${operand(first)}/${operand(second)}`;
    case 'msqrt':
      return `√${operand(parts.join(''))}`;
    case 'mroot':
      return scripted(operand(first), '', `1/${second}`);
    case 'msup':
    case 'mover':
      return scripted(first, '', second);
    case 'msub':
    case 'munder':
    case 'msubsup':
    case 'munderover':
      return scripted(first, second, third);
    case 'mtable':
    case 'mtr':
      return parts.join(element.name === 'mtr' ? ' ' : '; ');
    default:
      // Invisible operators, such as "times", are left out.
      return parts.length > 0
        ? parts.join('')
        : textOf(element).replace(/[\u2061-\u2064]|^[ \n]+|\n */g, '');
  }
}
