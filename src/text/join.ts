/** Puts texts, and lists of them, together. What is empty or absent is left out, with its separator. */
type Piece = string | false | null | undefined;

function joinWith(separator: string) {
  return (...pieces: (Piece | readonly Piece[])[]) => pieces.flat().filter(Boolean).join(separator);
}

export const asLines = joinWith('\n');
export const asParagraphs = joinWith('\n\n');
export const withCommas = joinWith(', ');
export const withSpaces = joinWith(' ');
