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
