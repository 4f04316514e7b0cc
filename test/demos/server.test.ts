import assert from 'node:assert/strict';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { after, before, describe, it } from 'node:test';

const env = (PORT: string) => ({ ...process.env, HOST: '127.0.0.1', PORT });

describe('the server behind npm start', () => {
  const server = spawn(process.execPath, ['scripts/serve.js'], { env: env('0') });
  let url: URL;
  before(async () => {
    const [output] = await once(server.stdout, 'data');
    url = new URL(/http:\S+/.exec(String(output))![0]);
  });
  after(() => server.kill());

  it('serves the index and the build at the address that it prints', async () => {
    assert.match(await (await fetch(url)).text(), /href="arena\/"/);
    assert.match(await (await fetch(`${url}lib/rg-controls.min.js`)).text(), /RgControls/);
  });

  it('adds the slash that a typed address lacks', async () => {
    assert.equal((await fetch(`${url}arena?inspect`)).url, `${url}arena/?inspect`);
  });

  it('answers a wrong address with the page that leads back', async () => {
    for (const path of ['nowhere', 'arena/deep/er', 'docs/wrong.html', 'docs/actions/', 'index/']) {
      const response = await fetch(`${url}${path}`);
      assert.equal(response.status, 404, path);
      assert.match(await response.text(), /All demos/, path);
    }
  });

  it('serves nothing else of the repository', async () => {
    for (const path of ['package.json', 'src/entries/index.ts', '..%2Fpackage.json']) {
      assert.equal((await fetch(`${url}${path}`)).status, 404, path);
    }
  });

  it('sends the whole file, whatever range is asked for', async () => {
    const whole = await (await fetch(url)).text();
    for (const range of ['bytes=10-5', 'bytes=-5', 'bytes=0-0,5-1', 'bytes=9999999-', 'pages']) {
      const response = await fetch(url, { headers: { range } });
      assert.deepEqual([response.status, await response.text()], [200, whole], range);
    }
  });

  it('goes on after a path that is malformed', async () => {
    for (const path of ['%', '%00', '%E0%A4%A', 'index.html/more', 'a'.repeat(5000)]) {
      assert.equal((await fetch(`${url}${path}`)).status, 404, path);
    }
  });

  it('says what to do about a port that is busy, or is no port', () => {
    for (const port of [url.port, 'eighty']) {
      const { status, stderr } = spawnSync(process.execPath, ['scripts/serve.js'], {
        env: env(port),
      });
      assert.equal(status, 1);
      assert.match(String(stderr), /PORT/);
    }
  });
});
