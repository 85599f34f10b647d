// A real Line with no browser. Takes [method, ...arguments] on each line, and says what came of it.
import { createInterface } from "node:readline";
import { Line } from "../../widgets/flipkit_widgets/kit/line.js";

let line;
let news;

for await (const text of createInterface({ input: process.stdin })) {
  const [method, ...given] = JSON.parse(text);
  news = { sent: [], events: [], results: [], lost: [], mended: [] };
  if (method === "new") {
    line = new Line((message) => news.sent.push(message), {
      event: ({ data }) => news.events.push(data),
      lost: (to) => news.lost.push(to),
      mended: () => news.mended.push(true),
    });
  } else line[method](...given)?.then((value) => news.results.push(value ?? null));
  await new Promise(setImmediate);
  console.log(JSON.stringify(news));
}
