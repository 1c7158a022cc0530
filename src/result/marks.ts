/** Opens the mark of a task that was meant for a screen, and was done as text. */
export const textForScreen = "text in place of the screen";
