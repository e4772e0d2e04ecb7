/**
 * A console game with no I/O. It yields what it prints before each read, is resumed with the
 * line typed, and returns what it prints last.
 */
export type Dialogue = Generator<string, string, string>;
