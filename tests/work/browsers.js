// Real stores and holders, in pretend browsers. Takes a JSON command on each line, and answers it.
import { createInterface } from "node:readline";
import { merged } from "../../widgets/flipkit_widgets/kit/work/entries.js";
import { Holder } from "../../widgets/flipkit_widgets/kit/work/holder.js";
import { Store } from "../../widgets/flipkit_widgets/kit/work/store.js";

let disks;
let tabs;

/** A tab hears of another's writing only when the test says so. */
function shelfFor(browser, name) {
  disks[browser] ??= new Map([["flipkit:work:1::who", "0000abcd"]]);
  const disk = disks[browser];
  return {
    keys: () => [...disk.keys()],
    get: (key) => (disk.has(key) ? [disk.get(key)] : []),
    remove: (key) => disk.delete(key),
    set(key, text) {
      disk.set(key, text);
      for (const [other, tab] of Object.entries(tabs))
        if (other !== name && tab.browser === browser) tab.unheard.push(key);
      return true;
    },
  };
}

const commands = {
  reset() {
    [disks, tabs] = [{}, {}];
  },
  open(name, browser) {
    const tab = { browser, unheard: [], store: new Store(shelfFor(browser, name), "") };
    const ask = (offer) => new Promise((answer) => Object.assign(tab, { offer, answer }));
    tab.holder = new Holder(tab.store, "steps", ask);
    tabs[name] = tab;
    return tab.holder.offer();
  },
  save: (name, save) => tabs[name].holder.write(save, true),
  hear(name) {
    for (const key of tabs[name].unheard.splice(0)) tabs[name].store.heard(key);
  },
  offer: (name) => tabs[name].offer,
  answer(name, isTaken) {
    tabs[name].offer = undefined;
    tabs[name].answer(isTaken ?? undefined);
  },
  nudge: (name) => void tabs[name].holder.catchUp(),
  entries: (name) => tabs[name].store.entries,
  take: (name, entries) => tabs[name].store.take(entries),
  merged,
};

for await (const line of createInterface({ input: process.stdin })) {
  const [command, ...args] = JSON.parse(line);
  const result = JSON.stringify(commands[command](...args) ?? null);
  await new Promise(setImmediate);
  console.log(result);
}
