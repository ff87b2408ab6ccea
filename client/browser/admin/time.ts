/** A time of today as a time, and any other as a day too. */
export function when(time: string): string {
  const date = new Date(time);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(undefined, {
    timeStyle: "short",
    dateStyle: today ? undefined : "medium",
  });
}
