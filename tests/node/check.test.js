import assert from 'node:assert/strict';
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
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
  const addLine = (file, method, line) =>
    edit(file, new RegExp(`^ +(async )?${method}\\(.*\\) \\{$`, 'gm'), `$&\n${line}`);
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

test('an edit that breaks nothing is a note, which says what follows from it', (t) => {
  const { folder, run, edit, addLine, found } = game(t);
  addLine('game/view.js', 'renderGame', 'this.renders = 1;');
  addLine('game/moves.js', 'drawFromDeck', 'this.draws = 1;');
  addLine('game/game.js', 'playSound', "if (name === 'chat') return;");
  addLine('game/moves.js', 'triggerAnimationsForStateChange', 'this.moves = 1;');
  addLine('card-animations.js', 'animateDealing', 'this.deals = 1;');
  edit('card-animations.js', '0.45', '0.5');
  appendFileSync(join(folder, 'stand-in.js'), 'Object.assign(Game.prototype, { markKnocker() {} });');
  appendFileSync(join(folder, 'stand-in.js'), 'Game.prototype.animateSwap = function () {};');
  const slower = ['note game.renderGame changed slower', 'note cardAnimations.getHoldingRect changed none'];
  assert.deepEqual(found(), [
    0,
    'note cardAnimations.animateDealing changed none',
    ...slower,
    'note game.triggerAnimationsForStateChange changed not-running',
    'note game.animateSwap changed not-running',
    'note game.markKnocker changed not-running',
  ]);
  assert.match(
    run('check').stdout,
    /in place of our deal\..*StateChange has .* listener for the "move" event.*\nPassed/s,
  );
  run('install', '--without=final-turn');
  assert.doesNotMatch(run('check').stdout, /markKnocker/);
  run('install', '--keep-ours');
  assert.deepEqual(found(), [0, ...slower]);
});

test('a renamed method is one finding, however many methods call it', (t) => {
  const { edit, found } = game(t);
  for (const file of ['game/game.js', 'game/view.js']) edit(file, 'setStatus', 'say');
  assert.deepEqual(found(), [0, 'note game.setStatus missing slower']);
});

test('check names each kind of thing that the drop-in cannot start without, and none can be accepted', (t) => {
  const { folder, run, edit, found } = game(t);
  edit('game/game.js', 'showLobby', 'toLobby');
  edit('game/moves.js', 'drawnCard', 'heldCard');
  edit('game/view.js', "find('deck')", "document.getElementById('stock')");
  edit('game/view.js', 'card-grid', 'card-grid-2');
  const names = ['game.showLobby', 'game.drawnCard', 'game.deck', '.card-grid'];
  assert.match(run('check', '--accept', 'game.showLobby').stderr, /'game.showLobby' cannot be accepted/);
  writeFileSync(join(folder, ACCEPTED), JSON.stringify(Object.fromEntries(names.map((name) => [name, 'missing']))));
  assert.deepEqual(found(), [1, ...names.map((name) => `fail ${name} missing off`)]);
  assert.match(run('install').stderr, /would not start.*game\.drawnCard is missing.*Nothing was changed/s);
});

test('a field counts if it is there at start-up, as it does in the page', (t) => {
  const { edit, found } = game(t);
  edit('game/moves.js', '  drawnCard = null;', '  reset() { this.drawnCard = null; }');
  edit('game/moves.js', 'super();', "super(); this.deck.addEventListener('dblclick', () => this.reset());");
  assert.deepEqual(found(), [1, 'fail game.drawnCard missing off']);
  edit('game/moves.js', 'super();', 'super(); this.reset();');
  assert.deepEqual(found(), [0]);
});

test('a lost part fails until it is accepted, also in a file that holds the states of an earlier release', (t) => {
  const { folder, run, edit, found } = game(t);
  const [knock, sounds] = ['game.executeKnockEarly missing part-off', 'game.soundEnabled missing part-off'];
  edit('game/moves.js', 'executeKnockEarly', 'knockNow');
  edit('game/game.js', 'soundEnabled', 'isLoud');
  assert.match(
    run('install').stdout,
    /is lost: knock\..*check '.*' --accept game\.executeKnockEarly,game\.soundEnabled\n$/s,
  );
  const earlier = '\ufeff{\r\n"game.animateSwap": "changed 0badc0de",\r\n"game.soundEnabled": "missing"}';
  writeFileSync(join(folder, ACCEPTED), earlier);
  assert.deepEqual(found(), [1, `fail ${knock}`, `accepted ${sounds}`]);
  assert.deepEqual(found('--accept', 'game.executeKnockEarly'), [0, `accepted ${knock}`, `accepted ${sounds}`]);
  assert.equal(run('check').status, 0);
});

test('a wrong name or a damaged file of acceptances is refused with the cause, and nothing is written', (t) => {
  const { folder, run, edit } = game(t);
  edit('game/moves.js', 'executeKnockEarly', 'knockNow');
  const { status, stderr } = run('check', '--accept', 'game.executeKnockEarly,knock');
  assert.match(stderr, /'knock' cannot be .* You can accept game\.executeKnockEarly\. Nothing was changed/);
  assert.deepEqual([status, existsSync(join(folder, ACCEPTED))], [1, false]);
  for (const [damaged, cause] of [
    [Buffer.from('<<<<<<< HEAD'), /accepted\.json cannot be read \(.*JSON/],
    [Buffer.from('["game.animateSwap"]'), /accepted\.json cannot be read \(it is not an object/],
    [Buffer.from('\ufeff{}', 'utf16le'), /accepted\.json is not UTF-8\. Save it as UTF-8/],
  ]) {
    writeFileSync(join(folder, ACCEPTED), damaged);
    assert.match(run('check', '--accept', 'game.executeKnockEarly').stderr, cause);
    assert.deepEqual(readFileSync(join(folder, ACCEPTED)), damaged);
  }
  rmSync(join(folder, ACCEPTED));
  mkdirSync(join(folder, ACCEPTED));
  assert.match(run('check').stderr, /accepted\.json cannot be read \(.*directory/);
  for (const line of ['check', 'check . --csp', 'check . --dry-run', 'install . --json'])
    assert.equal(cli(...line.split(' ')).status, 2, line);
});

test('any address is read as the server reads it, and a fault in a script that is not needed is a note', (t) => {
  const { folder, run, edit, found } = game(t);
  const scripts = ['promo-50%-off.js', '%PUBLIC_URL%/env.js', 'a%00b.js', 'index.html/x.js', 'two%20words.js'];
  const tags = scripts.map((src) => `<script src="${src}"></script>`).join('');
  edit('index.html', '<title>', `${tags}<link rel="stylesheet" href="100%.css">$&`);
  writeFileSync(join(folder, 'promo-50%-off.js'), 'cardAnimations.animateDealing = () => {};');
  writeFileSync(join(folder, 'two words.js'), Buffer.from('\ufefflet a;', 'utf16le'));
  assert.deepEqual(found(), [
    0,
    'note cardAnimations.animateDealing changed none',
    'note client.scripts unknown unknown',
  ]);
  assert.match(run('install').stdout, /two words\.js is not UTF-8/);
});

test('an install that is absent, partial, old or mistyped fails, and cannot be accepted', (t) => {
  const { folder, run, edit, found } = game(t, { isInstalled: false });
  assert.deepEqual(found(), [1, 'fail install.tag missing install', 'fail server.csp missing off']);
  assert.match(run('check', '--accept', 'install.tag').stderr, /cannot be accepted.*No part is lost/);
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
  assert.match(run('check').stdout, /^note +No script .* sets window\.game/);
  edit('game/view.js', 'export class View {', '$& ?');
  assert.match(run('check').stdout, /^fail +game\/view\.js cannot be parsed: .*\(13:\d+\)/);
  writeFileSync(join(folder, 'game/view.js'), Buffer.alloc(10_000_001, ' '));
  assert.match(run('check').stdout, /^fail .*game\/view\.js is over 10 MB/);
  rmSync(join(folder, 'stand-in.js'));
  assert.match(run('check').stdout, /^fail +No script sets window\.game, and the folder lacks .*stand-in\.js/);
});

test('install refuses a server that would not send our files, until it is mended', (t) => {
  const { root, files, run, found } = game(t, { server: ROUTED, isInstalled: false });
  const before = files();
  const { status, stderr } = run('install', '--csp');
  assert.match(stderr, /would answer 404.*\n\nNothing was changed/s);
  assert.deepEqual([status, files()], [1, before]);
  appendFileSync(join(root, 'server/main.py'), stderr.match(/app\.mount.*/)[0]);
  assert.equal(run('install', '--csp').status, 0);
  assert.deepEqual(found(), [0]);
});

test('the real client is the one that we know', { skip: !process.env.GOLF_CLIENT && 'GOLF_CLIENT is not set' }, () => {
  const { findings } = JSON.parse(cli('check', process.env.GOLF_CLIENT, '--json').stdout);
  assert.deepEqual(
    findings.filter(({ name }) => !/^(install|server)\./.test(name)),
    [],
  );
});
