import { printable } from './terminal.js';

/** Trusted markup, which is inserted into a page without escaping. */
export class Markup {
  constructor(readonly source: string) {}
}

/** What a template may hold. Strings are text, and are escaped. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template tag that escapes its values, for use in elements and in quoted attributes. */
export function html(strings: TemplateStringsArray, ...values: Content[]): Markup {
  return new Markup(strings.reduce((page, part, i) => page + render(values[i - 1]) + part));
}

function render(content: Content): string {
  if (content instanceof Markup) return content.source;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content === undefined) return '';
  return printable(String(content)).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

const STYLE = `
:root { color: #1d232b; background: #fff; font: 16px/1.55 system-ui, sans-serif; }
body { max-width: 62rem; margin: 2rem auto; padding: 0 1.25rem; }
h1 { font-size: 1.7rem; margin-bottom: .25rem; }
h2 { font-size: 1.25rem; margin-top: 2.25rem; border-bottom: 1px solid #dde1e6; }
h3 { font-size: 1rem; margin-bottom: .35rem; }
a { color: #1f5fa8; }
code { font-size: .85em; overflow-wrap: anywhere; }
svg { max-width: 100%; height: auto; }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .7rem; border-bottom: 1px solid #e8ebee; text-align: left; vertical-align: top; }
.quiet { color: #5b6673; font-size: .9rem; }`;

/** A self-contained page. Its policy lets it run no script and fetch nothing. */
export function page(title: string, body: Content, style = ''): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(STYLE + style)}</style>
</head>
<body>
${body}
</body>
</html>`.source;
}
