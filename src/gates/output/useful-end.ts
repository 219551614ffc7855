/** What an agent or a person needs from a failed gate's output. */
export function usefulEnd(output: string, maxChars = 4000): string {
  return output.slice(-maxChars);
}
