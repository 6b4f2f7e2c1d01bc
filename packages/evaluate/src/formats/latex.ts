import { oneLine } from './text.js';

const MATH =
  `α alpha β beta γ gamma δ delta ε epsilon ζ zeta η eta θ theta ι iota κ kappa λ lambda μ mu ν nu
  ξ xi π pi ρ rho σ sigma τ tau υ upsilon φ phi χ chi ψ psi ω omega Γ Gamma Δ Delta Θ Theta Λ Lambda
  Ξ Xi Π Pi Σ Sigma Φ Phi Ψ Psi Ω Omega θ̃ tilde\\theta × times † dagger ↑ uparrow ↓ downarrow
  ≤ leq ≥ geq ≈ approx`.matchAll(/(\S+)\s+(\S+)/g);

const MARKS = new Map<string, string>([
  ...[...MATH].map(([, mark, name]) => [mark, `$\\${name}$`] as const),
  ...[...'&%$#_{}'].map((mark) => [mark, `\\${mark}`] as const),
  ...[...'<>|'].map((mark) => [mark, `$${mark}$`] as const),
  ['−', '$-$'],
  ['–', '--'],
  // After a LaTeX line break, `[` and `*` would be read as its argument.
  ['[', '{[}'],
  ['*', '{*}'],
  ['\\', '\\textbackslash{}'],
  ['~', '\\textasciitilde{}'],
  ['^', '\\textasciicircum{}'],
]);

/**
 * Escapes a text for LaTeX.
 * @internal
 */
export function escapeLatex(text: string): string {
  return oneLine(text)
    .replace(/θ̃|-{2,}|./gu, (mark) => MARKS.get(mark) ?? keepHyphens(mark))
    .replace(/"([^"]*)"/g, "``$1''");
}

/** LaTeX would join the hyphens of `meta--llama` into a dash. */
function keepHyphens(text: string): string {
  return text.replace(/-(?=-)/g, '-{}');
}
