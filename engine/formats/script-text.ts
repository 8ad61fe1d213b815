/** A file's text from the start of its first LifeViewer `[[ ]]` script to the end of its last, comment marks and all. */
export function scriptIn(text: string): string | undefined {
  const start = text.includes('[[') ? text.search(/\[\[\s+(?!true|false)[a-z"]/i) : -1;
  const end = start < 0 ? -1 : text.lastIndexOf(']]');
  return end > start ? text.slice(start, end + ']]'.length) : undefined;
}
