// Cuts the pages of the docs into sections, which are what the search finds.

const ENTITIES = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };
const HEADING = /<h[1-6] id="([^"]*)">(.*?)<\/h[1-6]>/;

const textOf = (html) =>
  html
    .replace(/<div class="code">.*?<\/div>|<thead>.*?<\/thead>/gs, '')
    .replaceAll('<br>', ' ')
    .replace(/<[^>]+>/g, '')
    .replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, ' ')
    .trim();

/** The sections of a built page, without their blocks of code. The first is the page's top. */
export function sectionsOf(file, html) {
  const [, main] = /<main>(.*)<\/main>/s.exec(html);
  // After what comes before the first heading, `split` gives each id, its heading and its text.
  const [, ...parts] = main.split(HEADING);
  const sections = [];
  for (let at = 0; at < parts.length; at += 3) {
    const [id, heading, text] = parts.slice(at, at + 3);
    sections.push({
      href: at ? `${file}#${id}` : file,
      page: textOf(parts[1]),
      heading: textOf(heading),
      text: textOf(text),
    });
  }
  return sections;
}
