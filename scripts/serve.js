// Serves site/, and nothing else of the repository. PORT and HOST change where.
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import qrcode from 'qrcode-terminal';
import sirv from 'sirv';

const EVERYWHERE = '0.0.0.0';
const host = process.env.HOST || EVERYWHERE;
const port = Number(process.env.PORT || 8080);

function fail(message) {
  console.error(message);
  process.exit(1);
}

function announce(port) {
  if (host !== EVERYWHERE)
    return console.log(`\nThe demos and docs are at http://${host}:${port}/`);
  console.log(`\nThe demos and docs are at http://localhost:${port}/`);
  const urls = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => `http://${address}:${port}/`);
  if (!urls.length)
    return console.log('This computer is on no network, so a phone cannot reach them.');
  console.log(`Phones, and anything else on your network, can reach them at ${urls.join(' or ')}`);
  console.log('HOST=localhost keeps them to this computer.\n');
  qrcode.generate(urls[0], { small: true });
}

if (!Number.isInteger(port) || port < 0 || port > 65535) {
  fail(`PORT must be a whole number from 0 to 65535, not "${process.env.PORT}".`);
}

function notFound(_, response) {
  response.writeHead(404, { 'content-type': 'text/html' }).end(readFileSync('site/404.html'));
}

const files = sirv('site', { dev: true, extensions: ['html'], onNoMatch: notFound });
const server = createServer((request, response) => {
  // The site has no media, so it sends whole files. sirv throws on a range that runs backwards.
  delete request.headers.range;
  // A page's relative links need a slash after a folder's name, and none after a file's.
  const [, path, query] = /^([^?]*)(.*)$/.exec(request.url);
  const isFolder = /^(\/[\w-]+)*\/?$/.test(path) && existsSync(`site${path}/index.html`);
  if (isFolder === path.endsWith('/')) files(request, response);
  else if (isFolder) response.writeHead(302, { location: `${path}/${query}` }).end();
  else notFound(request, response);
});
server.on('error', ({ message }) => fail(`${message}\nSet PORT or HOST to serve somewhere else.`));
server.listen(port, host, () => announce(server.address().port));
