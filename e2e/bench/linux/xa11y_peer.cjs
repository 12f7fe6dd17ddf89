// Answers each line `COMMAND PID [ARG]` with `MILLISECONDS NODES`, working through xa11y.
const readline = require('node:readline');
const { App } = require('@crowecawcaw/xa11y');

const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
// An element arrives with its fields, so there is nothing more to ask of it.
const walk = async (element) => 1 + sum(await Promise.all((await element.children()).map(walk)));
const size = (node) => 1 + sum(node.children.map(size));

const commands = {
  snapshot: async (app) => walk((await app.children())[0]),
  tree: async (app) => size(await app.tree()) - 1,
  press: async (app, count) => {
    await app.locator('button[name="Button 250"]').press();
    await app.locator(`static_text[name="Pressed ${count}"]`).waitAttached(60);
    return 0;
  },
};

(async () => {
  const apps = new Map();
  for await (const line of readline.createInterface({ input: process.stdin })) {
    const [command, pid, argument] = line.split(' ');
    if (!apps.has(pid)) apps.set(pid, await App.byPid(Number(pid)));
    const start = performance.now();
    const nodes = await commands[command](apps.get(pid), argument);
    console.log(`${performance.now() - start} ${nodes}`);
  }
})();
