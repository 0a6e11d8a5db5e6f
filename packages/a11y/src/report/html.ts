// One page that needs no other file and runs no script.
import { counted, escapeMarkup, printable, type Bitmap, type Frame } from '@shotbox/core/internal';
import { encodePng, fitWithin, scale, vision, visionKinds, type VisionKind } from '@shotbox/pixels/internal';
import type { Check } from './advice.js';
import type { AuditReport, ReportedFinding, ReportedNode } from './audit-report.js';
import { overlay, type Overlay } from './overlay.js';
import { style } from './style.js';

const checkNames: Record<Check, string> = { lint: 'names', contrast: 'contrast', tabwalk: 'the Tab order' };

const visionNames: Record<VisionKind, string> = {
  protanopia: 'Protanopia: no red cones',
  deuteranopia: 'Deuteranopia: no green cones',
  tritanopia: 'Tritanopia: no blue cones',
  gray: 'Gray: no colour',
};

const text = (words: string): string => escapeMarkup(printable(words));
const who = ({ role, name }: ReportedNode): string => text(name ? `${role} “${name}”` : role);
const location = ({ bounds }: ReportedNode): string =>
  bounds ? '' : ' <span class="soft">(not in the picture)</span>';

async function dataUrl(bitmap: Bitmap): Promise<string> {
  return `data:image/png;base64,${(await encodePng(bitmap)).toString('base64')}`;
}

function findingCard(finding: ReportedFinding): string {
  const { number, problem, wcag, fix, path, check } = finding;
  return `<li><h4>${number}. ${check === 'contrast' ? `${who(finding)}: ` : ''}${text(problem)}${location(finding)}</h4>
<p><a href="${wcag.url}">WCAG ${wcag.number} ${wcag.name}</a>, level ${wcag.level}</p>
<p><strong>Fix:</strong> ${text(fix)}</p>
<code>${text(path)}</code></li>`;
}

async function visions({ bitmap }: Frame, title: string): Promise<string> {
  const small = scale(bitmap, fitWithin(bitmap, { width: 800 }));
  const figures = visionKinds.map(
    async (kind) => `<figure><img src="${await dataUrl(vision(small, kind))}" alt="${text(title)}, seen in ${kind}">
<figcaption>${visionNames[kind]}</figcaption></figure>`,
  );
  return `<h3>Colour vision</h3>
<p>What only colour tells apart, and looks the same in one of these, needs another cue. No check judges that: look.</p>
<div class="visions">${(await Promise.all(figures)).join('\n')}</div>`;
}

async function windowSection(report: AuditReport, window: number, picture: Frame | undefined): Promise<string> {
  const title = report.windows[window]!.title || 'A window with no title';
  const own = <T extends ReportedNode>(all: T[]): T[] => all.filter((item) => item.window === window);
  const [findings, unmeasured, stops] = [own(report.findings), own(report.unmeasured), own(report.tabOrder)];
  const pictureId = `picture-${window}`;
  const drawn = (kind: Overlay['kind'], marks: ReportedNode[], label: string): string =>
    picture ? overlay({ pictureId, bounds: picture.bounds, kind, marks, label: `${printable(title)}, ${label}` }) : '';

  const parts = [`<h2>${text(title)}</h2>`];
  if (picture) {
    const { x, y, width, height } = picture.bounds;
    parts.push(`<svg class="stored" width="0" height="0" aria-hidden="true"><defs>
<image id="${pictureId}" x="${x}" y="${y}" width="${width}" height="${height}" href="${await dataUrl(picture.bitmap)}"/></defs></svg>`);
  }
  const cards =
    findings.length > 0 ? `<ol class="findings">${findings.map(findingCard).join('\n')}</ol>` : '<p>None.</p>';
  parts.push(
    `<h3>Findings</h3><div class="pair">${drawn('faults', findings, 'with each finding boxed and numbered')}${cards}</div>`,
  );
  if (unmeasured.length > 0) {
    const items = unmeasured.map(
      (item) => `<li>${who(item)}: ${text(item.problem)}<br><code>${text(item.path)}</code></li>`,
    );
    parts.push(`<h3>Not measured</h3><p>These have not passed: check them by eye.</p><ul>${items.join('\n')}</ul>`);
  }
  if (report.checks.includes('tabwalk')) {
    const list = `<ol>${stops.map((stop) => `<li>${who(stop)}${location(stop)}</li>`).join('\n')}</ol>`;
    const order = `<div class="pair">${drawn('stops', stops, 'with each stop numbered')}${list}</div>`;
    parts.push(`<h3>Tab order</h3>${stops.length > 0 ? order : '<p>The focus landed nowhere.</p>'}`);
  }
  if (picture) parts.push(await visions(picture, title));
  return `<section>${parts.join('\n')}</section>`;
}

/** `3 findings, 1 not measured`, or `no findings`. */
export function auditSummary({ findings, unmeasured, incomplete }: AuditReport): string {
  return [
    findings.length > 0 ? counted(findings.length, 'finding') : 'no findings',
    ...(unmeasured.length > 0 ? [`${unmeasured.length} not measured`] : []),
    ...(incomplete.length > 0 ? ['not everything could be read'] : []),
  ].join(', ');
}

/** The report as a page. `pictures` has one for each of its windows. */
export async function auditHtml(report: AuditReport, pictures: readonly (Frame | undefined)[]): Promise<string> {
  const sections = await Promise.all(
    report.windows.map((_, window) => windowSection(report, window, pictures[window])),
  );
  const checked = new Intl.ListFormat('en').format(report.checks.map((check) => checkNames[check]));
  const gaps = report.incomplete.map((line) => `<li>${text(line)}</li>`).join('');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Accessibility audit: ${text(report.windows.map(({ title }) => title).join(', '))}</title>
<style>${style}</style>
</head>
<body>
<header>
<h1>Accessibility audit</h1>
<p class="verdict">${report.passed ? 'Passed' : 'Not passed'}: ${auditSummary(report)}.</p>
<p class="soft">shotbox checked ${checked} in ${counted(report.windows.length, 'window')}. That covers only part of WCAG.</p>
${gaps && `<ul>${gaps}</ul>`}
</header>
<main>
${sections.join('\n')}
</main>
</body>
</html>
`;
}
