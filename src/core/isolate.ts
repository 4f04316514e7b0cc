/** Runs somebody else's code. If it throws, the error is reported and our own work goes on. */
export function isolate<T>(action: (argument: T) => void, argument?: T): void {
  try {
    action(argument as T);
  } catch (error) {
    console.error(error);
  }
}
