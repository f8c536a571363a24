// An input in an address: a version, a dot, and its gzip in base64url. Gzip's checksum shows damage.

const VERSION = "1.";

/** The most that the editor reads. */
export const MAX_INPUT_LENGTH = 2 << 20;

export async function encodeLink(input: string): Promise<string> {
  const stream = new Blob([input]).stream().pipeThrough(new CompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** It is `null` if the link is damaged, too large or from a later version. */
export async function decodeLink(link: string): Promise<string | null> {
  if (!link.startsWith(VERSION)) return null;
  try {
    const base64 = link.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/");
    const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
    const reader = stream.pipeThrough(new TextDecoderStream()).getReader();

    let input = "";
    while (input.length <= MAX_INPUT_LENGTH) {
      const part = await reader.read();
      if (part.done) return input;
      input += part.value;
    }
    return null;
  } catch {
    return null;
  }
}
