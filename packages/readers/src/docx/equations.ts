import { operand, scripted } from '../html/formulas.js';
import { childrenOf, type Element, textOf } from '../tree.js';
import { attribute, child, localName } from './elements.js';

/** An equation of Word (Office Math Markup) on one line. */
export function equationOf(element: Element | undefined): string {
  if (!element) return '';
  const name = localName(element);
  if (name === 't') return textOf(element);
  if (name === 'del' || name.endsWith('Pr')) return '';
  const part = (role: string): string => equationOf(child(element, role));
  const sign = (property: string, usual: string): string =>
    attribute(child(element, `${name}Pr`, property)) ?? usual;
  const all = (): string[] => childrenOf(element).map(equationOf).filter(Boolean);
  switch (name) {
    case 'f':
      return `${operand(part('num'))}/${operand(part('den'))}`;
    case 'sSup':
    case 'sSub':
    case 'sSubSup':
      return scripted(part('e'), part('sub'), part('sup'));
    case 'limLow':
      return scripted(part('e'), part('lim'), '');
    case 'rad': {
      const [degree, radicand] = [part('deg'), operand(part('e'))];
      return degree ? scripted(radicand, '', `1/${degree}`) : `√${radicand}`;
    }
    case 'nary':
      return `${scripted(sign('chr', '∫'), part('sub'), part('sup'))} ${part('e')}`;
    case 'd':
      return sign('begChr', '(') + all().join(sign('sepChr', '|')) + sign('endChr', ')');
    case 'func':
    case 'mr':
      return all().join(' ');
    case 'm':
    case 'eqArr':
      return all().join('; ');
    default:
      return all().join('');
  }
}
