import assert from 'node:assert/strict';
import { appendFileSync, cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../scripts/lib/shell.js';
import { cli, client, PAGE, POLICY, standInCli } from '../support/install.js';

const MOUNTED = 'app.mount("/", StaticFiles(directory=client_path))\n';
const ROUTED = `@app.get("/stand-in.js")\nasync def script(): ...\n# ${MOUNTED}`;
const ACCEPTED = 'golf-director-accepted.json';

/** The stand-in beside a server, and a command line to which it is the known client. */
function game(t, { server = MOUNTED, isInstalled = true } = {}) {
  const { root, folder, files } = client(t, PAGE, POLICY);
  cpSync(join(ROOT, 'tests/fixtures/client'), folder, { recursive: true });
  cpSync(join(ROOT, 'node_modules/animejs/lib/anime.min.js'), join(folder, 'anime.min.js'));
  writeFileSync(join(root, 'server/main.py'), server);
  const command = standInCli(join(root, 'package'));
  const run = (name, ...flags) => command(name, folder, ...flags);
  if (isInstalled) assert.equal(run('install', '--csp').status, 0);
  const edit = (file, from, to) => {
    const before = readFileSync(join(folder, file), 'utf8');
    assert.notEqual(before.replaceAll(from, to), before, `${file} does not hold ${from}`);
    writeFileSync(join(folder, file), before.replaceAll(from, to));
  };
  const addLine = (file, method, line) => edit(file, new RegExp(`^  ${method}\\(.*\\) \\{$`, 'gm'), `$&\n${line}`);
  /** The exit status, and each finding in brief. */
  const found = (...flags) => {
    const { status, stdout } = run('check', '--json', ...flags);
    const { ok, findings } = JSON.parse(stdout);
    assert.equal(ok, status === 0);
    return [status, ...findings.map((it) => `${it.verdict} ${it.name} ${it.status} ${it.cost}`)];
  };
  return { root, folder, files, run, edit, addLine, found };
}

test('check passes the known client, whatever its comments, line endings and byte order marks', (t) => {
  const { run, edit, addLine, found } = game(t);
  assert.match(run('check').stdout, /^Passed: .*as in golfgame/);
  addLine('game/moves.js', 'animateSwap', '/* a } note */');
  for (const file of ['game/moves.js', 'game/view.js', 'stand-in.css', 'index.html']) edit(file, '\n', '\r\n');
  edit('game/view.js', /^(?=\/\/ The table as)/g, '\ufeff');
  edit('golf-director/index.js', '\n', '\r\n');
  assert.deepEqual(found(), [0]);
});

test('check never runs the code that it reads', (t) => {
  const { folder, run } = game(t);
  appendFileSync(join(folder, 'card-animations.js'), 'console.log("it ran"); throw new Error("it ran");');
  const { status, stdout, stderr } = run('check');
  assert.deepEqual([status, /it ran/.test(stdout + stderr)], [0, false]);
});

test('what costs only speed is a note', (t) => {
  const { run, addLine, found } = game(t);
  addLine('game/view.js', 'renderGame', 'this.renders = 1;');
  addLine('game/moves.js', 'drawFromDeck', 'this.draws = 1;');
  assert.deepEqual(found(), [0, 'note game.renderGame changed slower']);
  assert.match(run('check').stdout, /^note +game\.renderGame has changed, .*slower\.\n\nPassed/);
});

test('check names each kind of need that has gone, and what it costs', (t) => {
  const { edit, found } = game(t);
  edit('game/game.js', 'leaveRoom(', 'exitRoom(');
  edit('game/moves.js', 'drawnCard', 'heldCard');
  edit('game/view.js', "find('skip-flip-btn')", "document.getElementById('skip-btn')");
  edit('index.html', /<div id="drawer-backdrop"><\/div>/g, '<!-- $& -->');
  edit('game/game.js', 'ss-next-btn', 'ss-next-btn-2');
  edit('stand-in.css', '.draw-anim-inner', '/* .draw-anim-inner */ .draw-anim-inner-2');
  edit('index.html', '<script src="anime.min.js"></script>', '');
  assert.deepEqual(found(), [
    1,
    'fail window.anime missing off',
    'fail game.leaveRoom missing part-off',
    ...found().filter((line) => / changed /.test(line)),
    'fail game.drawnCard missing off',
    'fail game.skipFlipBtn missing part-off',
    'fail #ss-next-btn missing part-off',
    'fail #drawer-backdrop missing part-off',
    'fail .draw-anim-inner missing part-off',
  ]);
});

test('a field counts if it is there at start-up, as it does in the page', (t) => {
  const { edit, found } = game(t);
  edit('game/moves.js', '  drawnCard = null;', '  reset() { this.drawnCard = null; }');
  edit('game/moves.js', 'super();', "super(); this.deck.addEventListener('dblclick', () => this.reset());");
  assert.deepEqual(found(), [1, 'fail game.drawnCard missing off']);
  edit('game/moves.js', 'super();', 'super(); this.reset();');
  assert.deepEqual(found(), [0]);
});

test('a method that another script patches has changed', (t) => {
  const { folder, found } = game(t);
  appendFileSync(join(folder, 'stand-in.js'), 'Object.assign(Game.prototype, { markKnocker() {} });');
  appendFileSync(join(folder, 'stand-in.js'), 'Game.prototype.animateSwap = function () {};');
  assert.deepEqual(found(), [
    1,
    'fail game.animateSwap changed not-running',
    'fail game.markKnocker changed not-running',
  ]);
});

test('an edit that would not run fails until it is accepted, and again when it changes', (t) => {
  const { folder, run, addLine, found } = game(t);
  const [swap, sound] = ['game.animateSwap changed not-running', 'game.playSound changed part-off'];
  addLine('game/moves.js', 'animateSwap', 'this.swaps = 1;');
  addLine('game/game.js', 'playSound', 'this.sounds = 1;');
  assert.match(
    run('check').stdout,
    /our part "swap" stands in.*check '.*' --accept game\.playSound,game\.animateSwap\n$/s,
  );
  assert.deepEqual(found('--accept', 'game.animateSwap'), [1, `fail ${sound}`, `accepted ${swap}`]);
  assert.deepEqual(found('--accept', 'game.playSound'), [0, `accepted ${sound}`, `accepted ${swap}`]);

  const file = join(folder, ACCEPTED);
  writeFileSync(file, `\ufeff${readFileSync(file, 'utf8').replaceAll('\n', '\r\n')}`);
  addLine('game/moves.js', 'animateSwap', '// Only a comment.');
  assert.equal(run('install').status, 0);
  assert.equal(run('check').status, 0);
  addLine('game/moves.js', 'animateSwap', 'this.swaps = 2;');
  assert.deepEqual(found(), [1, `accepted ${sound}`, `fail ${swap}`]);
  assert.match(run('check').stdout, /changed again since you accepted it/);
});

test('a wrong name or a damaged file of acceptances is refused, and nothing is written', (t) => {
  const { folder, run, addLine } = game(t);
  addLine('game/moves.js', 'animateSwap', 'this.swaps = 1;');
  const { status, stderr } = run('check', '--accept', 'game.animateSwap,animateSwop');
  assert.match(stderr, /'animateSwop' is not .* You can accept game\.animateSwap\. Nothing was changed/);
  assert.deepEqual([status, existsSync(join(folder, ACCEPTED))], [1, false]);
  for (const damaged of ['<<<<<<< HEAD', '["game.animateSwap"]']) {
    writeFileSync(join(folder, ACCEPTED), damaged);
    assert.match(run('check', '--accept', 'game.animateSwap').stderr, /accepted\.json cannot be read/);
    assert.equal(readFileSync(join(folder, ACCEPTED), 'utf8'), damaged);
  }
  for (const line of ['check', 'check . --csp', 'check . --dry-run', 'install . --json'])
    assert.equal(cli(...line.split(' ')).status, 2, line);
});

test('an install that is absent, partial, old or mistyped fails, and cannot be accepted', (t) => {
  const { folder, run, edit, found } = game(t, { isInstalled: false });
  assert.deepEqual(found(), [1, 'fail install.tag missing install', 'fail server.csp missing off']);
  assert.match(run('check', '--accept', 'install.tag').stderr, /You can accept server\.csp\./);
  run('install', '--csp', '--lean');
  assert.deepEqual(found(), [0]);
  edit('index.html', 'drop-in.js"', '$& data-hints data-speed="quick"');
  writeFileSync(join(folder, 'golf-director/drop-in.wasm'), 'an older version');
  const { status, stdout } = run('check');
  assert.match(
    stdout,
    /Unknown speed 'quick'.*\n.*lacks .*golf-director\.wasm.*\n.*differs from version .* in drop-in\.wasm\./,
  );
  assert.deepEqual([status, stdout.includes('--accept')], [1, false]);
  run('install', '--speed=fast');
  assert.deepEqual(found(), [0]);
});

test("a policy in the page counts as well as the server's, and a server that is not there is a note", (t) => {
  const { root, edit, found } = game(t);
  edit('index.html', '<title>', `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">$&`);
  assert.deepEqual(found(), [1, 'fail page.csp missing off']);
  edit('index.html', "default-src 'self'", "$&; script-src 'self' 'wasm-unsafe-eval'");
  rmSync(join(root, 'server'), { recursive: true });
  assert.deepEqual(found(), [0, 'note server.csp unknown none', 'note server.files unknown none']);
});

test('a client that cannot be read does not pass', (t) => {
  const { folder, run, edit } = game(t);
  edit('stand-in.js', 'window.game = new', 'window.golf = new');
  assert.match(run('check').stdout, /^fail +window\.game is missing.*\n\nFailed: 1 problem\./);
  edit('stand-in.js', 'window.golf = new Game', 'window.game = makeGame');
  assert.match(run('check').stdout, /^fail +No script .* sets window\.game/);
  edit('game/view.js', 'export class View {', '$& ?');
  assert.match(run('check').stdout, /^fail +game\/view\.js cannot be parsed: .*\(13:\d+\)/);
  writeFileSync(join(folder, 'game/view.js'), Buffer.alloc(10_000_001, ' '));
  assert.match(run('check').stdout, /^fail +game\/view\.js is over 10 MB/);
});

test('install refuses a server that would not send our files, until it is mended or accepted', (t) => {
  const { root, files, run, found } = game(t, { server: ROUTED, isInstalled: false });
  const before = files();
  const { status, stderr } = run('install', '--csp');
  assert.match(stderr, /would answer 404.*--accept server\.files\n\nNothing was changed/s);
  assert.deepEqual([status, files()], [1, before]);
  run('check', '--accept', 'server.files');
  assert.equal(run('install', '--csp').status, 0);
  appendFileSync(join(root, 'server/main.py'), stderr.match(/app\.mount.*/)[0]);
  assert.deepEqual(found(), [0]);
});

test('install refuses a client in which it could not start, and reports any lesser cost', (t) => {
  const { run, edit, addLine } = game(t, { isInstalled: false });
  addLine('game/game.js', 'playSound', 'this.sounds = 1;');
  edit('game/moves.js', '  drawnCard =', '  heldCard =');
  assert.match(run('install').stderr, /would not start.*game\.drawnCard is missing.*Nothing was changed/s);
  edit('game/moves.js', '  heldCard =', '  drawnCard =');
  const { status, stdout } = run('install', '--csp');
  assert.match(stdout, /^Done: .*game\.playSound has changed.*--accept game\.playSound\n$/s);
  assert.equal(status, 0);
});

test('the real client is the one that we know', { skip: !process.env.GOLF_CLIENT && 'GOLF_CLIENT is not set' }, () => {
  const { findings } = JSON.parse(cli('check', process.env.GOLF_CLIENT, '--json').stdout);
  assert.deepEqual(
    findings.filter(({ name }) => !/^(install|server)\./.test(name)),
    [],
  );
});
