// Hands the player a file to keep.

export function download(name: string, text: string, type: string): void {
  const link = document.body.appendChild(document.createElement('a'));
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
