// Hands the player a file to keep, and takes one back.

export function download(name: string, text: string, type: string): void {
  const link = document.body.appendChild(document.createElement('a'));
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  link.remove();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

const LARGEST_FILE = 20_000_000;

export function pickFile(use: (text: string) => void): void {
  const input = document.createElement('input');
  input.type = 'file';
  input.onchange = () => {
    const reader = new FileReader();
    reader.onloadend = () => use(String(reader.result));
    if (input.files?.length) reader.readAsText(input.files[0].slice(0, LARGEST_FILE));
  };
  input.click();
}
