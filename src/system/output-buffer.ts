/** Keeps the start and the end of a stream in fixed memory, however much is written. */
export class OutputBuffer {
  private readonly half: number;
  private head: Buffer[] = [];
  private headBytes = 0;
  private tail: Buffer[] = [];
  private tailBytes = 0;
  private droppedBytes = 0;

  constructor(maxBytes: number) {
    this.half = maxBytes / 2;
  }

  get truncated(): boolean {
    return this.droppedBytes > 0;
  }

  write(chunk: Buffer): void {
    if (this.headBytes < this.half) {
      this.head.push(chunk);
      this.headBytes += chunk.length;
      return;
    }
    this.tail.push(chunk);
    this.tailBytes += chunk.length;
    for (let oldest = this.tail[0]; oldest && this.tailBytes - oldest.length >= this.half; oldest = this.tail[0]) {
      this.tail.shift();
      this.tailBytes -= oldest.length;
      this.droppedBytes += oldest.length;
    }
  }

  toString(): string {
    if (!this.truncated) return Buffer.concat([...this.head, ...this.tail]).toString();
    // Cut at line ends: half of a secret would no longer be recognised, and so not masked.
    const head = Buffer.concat(this.head).toString();
    const tail = Buffer.concat(this.tail).toString();
    const gap = `[about ${this.droppedBytes} bytes left out]\n`;
    return head.slice(0, head.lastIndexOf('\n') + 1) + gap + tail.slice(tail.indexOf('\n') + 1);
  }
}
