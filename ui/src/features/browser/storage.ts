/** For a small note that the game can do without. Where storage is forbidden, its very name throws. */
export function withStorage(use: () => void): void {
  try {
    use();
  } catch (error) {
    console.error(error);
  }
}
