// Types that every view can name in its JSDoc, with no import.

declare module "*.css";

/** What mount.js gives a view: its way to Python, and to the page around it. */
interface Ui {
  /** anywidget's model. */
  model: any;
  el: HTMLElement;
  /** Aborts when the view is taken off the page. */
  signal: AbortSignal;
  /** The page's query string. */
  query: Record<string, string>;
  /** Whether Python has yet to answer a request. */
  readonly busy: boolean;
  get(trait: string): any;
  set(trait: string, value: unknown): void;
  /** Calls one of the widget's actions. Resolves to its result, or to undefined if it failed. */
  act(action: string, args?: Record<string, unknown>): Promise<any>;
  request(message: Record<string, unknown>, buffers?: ArrayBuffer[]): Promise<any>;
  /** Hears an event from Python, or "change:trait", and then redraws. */
  on(event: string, listener: (data: any) => void): void;
  redraw(): void;
  announce(text: string): void;
  problem(text: string): void;
  /** The address of another page, for this browser. */
  link(page: string, query?: Record<string, string>): string;
  /** Another widget, by its model's id. */
  child(id: string): HTMLElement;
}
