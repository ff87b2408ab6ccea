/** A set of small whole numbers, as bits: 5,000 rooms fit in 157 numbers. */
export type Marks = number[];

const BITS = 32;

export function isMarked(marks: Marks, id: number): boolean {
  return ((marks[Math.floor(id / BITS)] ?? 0) & (1 << (id % BITS))) !== 0;
}

export function mark(marks: Marks, id: number): void {
  const index = Math.floor(id / BITS);
  while (marks.length <= index) marks.push(0);
  marks[index] = (marks[index] ?? 0) | (1 << (id % BITS));
}
