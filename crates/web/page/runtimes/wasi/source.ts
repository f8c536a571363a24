// What the words of a C or C++ source say of how far a run in the browser can be trusted.

function code(source: string): string {
  return source.replace(/\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, " ");
}

/** A `throw` cannot be caught here. */
export function catches(source: string): boolean {
  return /\bcatch\b/.test(code(source));
}

/** Whether gcc would declare `std::visit`, which clashes with the array that many programs call so. */
export function includesVariant(source: string): boolean {
  return /#\s*include\s*[<"](variant|bits\/\w+\+\+\.h)/.test(source);
}

/** The judge counts memory only when it is touched, and these calls do not touch it. */
export function mayReserve(source: string): boolean {
  return /\b(malloc|calloc|realloc|new|reserve|mmap)\b/.test(code(source));
}

/** `long` has 4 bytes here, and 8 on the judge. */
export function usesLong(source: string): boolean {
  const rest = code(source).replace(/\blong\s+(long|double)\b/g, " ");
  return /\b(long|U?LONG_M(AX|IN)|\d+[uU]?[lL][uU]?)\b/.test(rest);
}
