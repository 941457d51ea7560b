// What the pages use of the libraries that they load as plain scripts.
declare const katex: { render(tex: string, element: Element, options: object): void };
declare const hljs: {
  getLanguage(name: string): object | undefined;
  highlight(language: string, text: string, ignoreIllegals: boolean): { value: string };
};
declare const CodeMirror: { (parent: Element, options: object): any; Pass: object };
