/** Long enough for any browser to have begun reading. */
const KEEP_MS = 60_000;

export function download(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}

/** The content may still be on its way: a browser only allows a copy that begins during the click. */
export async function copy(type: 'text/plain' | 'image/png', content: Promise<BlobPart>): Promise<void> {
  try {
    await navigator.clipboard.write([
      new ClipboardItem({ [type]: content.then((part) => new Blob([part], { type })) }),
    ]);
  } catch {
    throw new Error(
      'The browser did not allow the copy. Allow this page to use the clipboard, or download a file instead.',
    );
  }
}
